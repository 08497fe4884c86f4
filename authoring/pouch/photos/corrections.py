"""Brings outlines up to date with the taps in a draft.

A tap is an ordinary edit that changes only the list of taps. Whenever a figure's taps are not
those of its trace, another trace is due. That also holds after any undo or redo.
"""

from typing import Any

from django.db import transaction

from accounts.models import Editor
from authoring import drafts
from authoring.access import may_edit
from authoring.models import Edit, Pack, lock_pack
from authoring.plugin import Draft, Plan
from authoring.pouch.photos import retracing
from authoring.pouch.photos.models import Trace
from authoring.pouch.photos.resizing import at_her_size
from authoring.pouch.photos.standing import PhotoStanding, standing_of, standings
from authoring.pouch.photos.traces import digest
from games.pouch.content import Pouches

_OF_THE_SHAPE = ("", "source", "outline", "backdrop", "true_size", "photo")


def due_in(pack: Pack) -> list[PhotoStanding]:
    return [one for one in standings(Pouches.model_validate(pack.draft)).values() if one.is_due]


def next_trace(pack: Pack, standing: PhotoStanding) -> Trace:
    """The row for the trace that is due. It is new, on its way or ready."""
    said = {"taps": standing.taps, "drawing": standing.source.drawing}
    row, _ = Trace.objects.get_or_create(
        id=digest(standing.trace.id, said),
        defaults={"pack": pack, "picture": standing.trace.picture, **said},
    )
    if not row.is_ready and row.job and row.job.is_finished:
        retracing.give_up(row, standing.trace)
        row.refresh_from_db()
    return row


@transaction.atomic
def take_up(pack: Pack, editor: Editor, figure_id: str) -> None:
    """Gives the figure its new outline, if that is ready and still wanted."""
    if not may_edit(editor, pack):  # The next look of anyone who may edit takes it up.
        return
    # From here on the draft and its log hold still.
    lock_pack(pack.pk)
    pack.refresh_from_db(fields=["draft", "revision"])
    figure = Pouches.model_validate(pack.draft).figure.get(figure_id)
    standing = standing_of(figure) if figure else None
    if not (standing and standing.is_due and (row := next_trace(pack, standing)).is_ready):
        return

    # It goes as a part of the edit that asked for it: one Undo takes back both, and that
    # edit's tab sees no clash with it.
    cause = _last_edit_of_the_shape(pack, figure_id)
    tab = drafts.Sender(editor, cause.token).tab if cause else "trace-"
    sender = drafts.Sender(editor, f"{tab}t{pack.revision}")
    made = drafts.edit(pack, sender, lambda draft: _taking_up(draft, standing, row, cause))
    if made:
        pack.edits.filter(token=sender.token).update(
            **(
                {"step": cause.step, "editor": cause.editor}
                if cause
                else {"standing": Edit.Standing.PAST}
            )
        )


def _taking_up(draft: Draft[Any], standing: PhotoStanding, row: Trace, cause: Edit | None) -> Plan:
    figure = standing.figure
    values: dict[str, Any] = {"source/trace": row.id, "source/may_replace": None}
    if row.outline:
        values |= at_her_size(row, standing)
        if figure.photo:
            values["photo"] = row.backdrop["picture"]
    changes = [draft.put(f"figures/{figure.id}/{field}", new) for field, new in values.items()]
    return Plan(changes, cause.label if cause else "", files=row.pictures)


def _last_edit_of_the_shape(pack: Pack, figure_id: str) -> Edit | None:
    """No later step touches what a trace changes, so that step can always be undone with it."""
    done = pack.edits.filter(standing=Edit.Standing.DONE).order_by("-step", "-revision")
    for edit in done.exclude(typed_in=drafts.SET_ASIDE).iterator(chunk_size=20):
        if figure_id in reshaped_by(edit):
            return edit
    return None


def reshaped_by(edit: Edit) -> set[str]:
    """The figures in which it changed something that a trace changes too."""
    changes = (change for change in edit.changes if change["kind"] != "move")
    places = ([*change["place"].split("/"), "", ""][:3] for change in changes)
    return {key for part, key, field in places if part == "figures" and field in _OF_THE_SHAPE}
