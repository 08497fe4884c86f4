"""The jobs: tracing an upload, a closer look at it, tracing again after a tap, and clearing up."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Editor
from authoring.models import Pack
from authoring.pouch.photos import arrivals, closer, corrections, retracing
from authoring.pouch.photos.models import PhoneLink, Trace, Upload
from jobs import Run, every, job, start_as
from jobs.models import Job
from media import store


@job
def trace_upload(run: Run, upload: str) -> None:
    arrivals.arrive(Upload.objects.get(pk=upload), run.progress, _look_closer_later)


@job
def look_closer(run: Run, upload: str) -> None:
    if found := Upload.objects.filter(pk=upload).first():  # Else its pack was deleted.
        closer.look(found, run.progress, _look_closer_later)


def _look_closer_later(upload: Upload) -> None:
    if closer.is_possible():
        started = start_as(Job.Kind.PATIENT, look_closer, upload=upload.id)
        Upload.objects.filter(pk=upload.pk).update(closer_job=started)


@job
def trace_again(run: Run, trace: str, before: str, pack: str, figure: str, editor: int) -> None:
    row = Trace.objects.get(pk=trace)
    if not row.is_ready:
        retracing.trace_again(row, Trace.objects.get(pk=before), run.progress)
    corrections.take_up(Pack.objects.get(pk=pack), Editor.objects.get(pk=editor), figure)


def catch_up(pack: Pack, editor: Editor) -> None:
    """Starts each trace that is due, and takes up those that are ready."""
    arrivals.rescue(Upload.objects.filter(pack=pack).select_related("job"))
    for standing in corrections.due_in(pack):
        figure = standing.figure.id
        row = corrections.next_trace(pack, standing)
        if row.is_ready:
            corrections.take_up(pack, editor, figure)
        elif row.job is None:
            with transaction.atomic():
                row.job = start_as(
                    Job.Kind.HEAVY if closer.is_possible() else Job.Kind.ORDINARY,
                    trace_again,
                    trace=row.id,
                    before=standing.trace.id,
                    pack=str(pack.pk),
                    figure=figure,
                    editor=editor.pk,
                )
                row.save(update_fields=["job"])


@every(timedelta(hours=1))
def clear_up(run: Run) -> None:
    arrivals.rescue(Upload.objects.select_related("job"))
    now = timezone.now()
    Upload.objects.filter(created_at__lt=now - store.KEPT_FOR).delete()
    PhoneLink.objects.filter(expires_at__lt=now).delete()
