"""The closer look: the model traces a photo whose quick outlines she has already."""

from collections.abc import Callable
from uuid import UUID

from django.db import transaction

from authoring.pouch.photos import bettering, traces
from authoring.pouch.photos.models import Trace, Upload
from authoring.pouch.photos.retracing import fallback_of
from authoring.pouch.photos.standing import PhotoStanding
from jobs.models import Job
from media import store
from media.tracing import NothingFound, Traced, model_is_installed, trace


def is_possible() -> bool:
    return model_is_installed()


def look(
    upload: Upload, progress: Callable[[float], None], go_on_later: Callable[[Upload], None]
) -> None:
    if not bettering.is_wanted(upload):
        return
    # Her taps are traced on the clean copy too, so the model will remember it for them.
    data = store.read(upload.picture)
    outcome: Traced | NothingFound
    try:
        outcome = trace(data, progress=progress, model=True)
    except NothingFound as nothing:
        outcome = nothing
    if outcome.fallback and outcome.fallback.code == "model_downloading":
        with transaction.atomic():
            go_on_later(upload)
    elif outcome.fallback:
        Upload.objects.filter(pk=upload.pk).update(fallback=fallback_of(outcome))
    elif isinstance(outcome, Traced) and outcome.tracer == "model":
        rows = []
        for number, thing in enumerate(outcome.things):
            key = traces.digest(upload.id, "closer", number)
            rows.append(Trace(id=key, pack_id=upload.pack_id, picture=upload.picture))
            traces.fill_with_thing(rows[-1], outcome, thing, data)
        bettering.take_up(upload, rows)


def under_way(pack_id: UUID) -> list[str]:
    """The ids of the uploads that are getting one, or waiting for it."""
    unfinished = (Job.Status.WAITING, Job.Status.RUNNING)
    uploads = Upload.objects.filter(pack=pack_id, closer_job__status__in=unfinished)
    return list(uploads.values_list("pk", flat=True))


def is_coming_for(standing: PhotoStanding, uploads: list[str]) -> bool:
    its_own = Upload.objects.filter(pk__in=uploads, picture=standing.trace.picture)
    return its_own.exists() and standing.is_as_it_came


def fallback_for(standing: PhotoStanding) -> str:
    row = standing.trace
    uploads = Upload.objects.filter(pack=row.pack_id, picture=row.picture).exclude(fallback="")
    return next((one.fallback for one in uploads if row.id in one.traces), row.fallback)
