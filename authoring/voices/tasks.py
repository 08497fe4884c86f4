"""The job that trims and levels an upload, and puts it into the draft. It may run twice."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext

from accounts.models import Editor
from authoring import drafts
from authoring.models import Pack
from authoring.plugin import CannotEdit
from authoring.voices.edits import id_for, put_recording
from games.packs.parts import Recording
from jobs import JobFailed, Run, job, runs_of
from jobs.models import Job
from media import store
from media.voices.refusals import BadSound


@job
def prepare_recording(
    run: Run, pack: str, editor: int, key: str, held: str, place: str, words: str, others: list[str]
) -> None:
    """`others` are the words of the line's other pieces."""
    from media.voices import mp3s  # The web process need not load the codecs.

    row = Pack.objects.get(pk=pack)
    sender = drafts.Sender(Editor.objects.get(pk=editor), f"voice{key}-1")
    try:
        if not row.edits.filter(token=sender.token).exists():
            sound = mp3s.prepare(store.held(held))
            run.progress(0.9)
            new = Recording(
                id=id_for(place, words),
                place=place,
                words=words,
                sound=store.keep_sound(sound.mp3),
                seconds=sound.seconds,
            )
            drafts.edit(row, sender, lambda draft: put_recording(draft, new, others))
    except (BadSound, CannotEdit) as refusal:
        store.release(held)
        raise JobFailed(str(refusal)) from None
    store.release(held)


def jobs_of(pack_id: UUID) -> QuerySet[Job]:
    return runs_of(prepare_recording, pack=str(pack_id))


def still_preparing(pack_id: UUID) -> str:
    if not jobs_of(pack_id).filter(finished_at=None).exists():
        return ""
    return gettext("A recording is still on its way. Publish again once it has arrived.")
