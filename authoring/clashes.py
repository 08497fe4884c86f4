"""Notices when an edit would overwrite what somebody else did, so that the editor can choose."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db.models import QuerySet
from django.utils.translation import gettext

from accounts.models import Editor
from authoring.drafts import SET_ASIDE, Sender
from authoring.models import Edit, Pack
from authoring.plugin import Plan
from games.geometry.outline import Outline
from games.packs.changes import EDIT, Delete, Insert, Put

#: How far back the log is searched for who changed a field.
_RECENT = 200


@dataclass
class Clash(Exception):
    """Both sides, in words."""

    theirs: str
    mine: str
    #: The field's name and the JSON of its stored value, if the clash is over one field.
    field_name: str = ""
    stored: str = ""
    place: str = ""
    #: Whose the other side is. Empty if it is her own, from another tab.
    who: str = ""
    is_deleted: bool = False
    #: Theirs and hers, where the words alone don't show them.
    values: Sequence[str] = ()
    outlines: Sequence[Outline | None] = ()
    #: For "mine", and for "theirs" and "both" if they apply, what to send the edit again with.
    ways: dict[str, dict[str, str]] = field(default_factory=dict)


def unseen_edits(pack: Pack, seen: int) -> QuerySet[Edit]:
    """Those after the revision that her page showed, the newest first."""
    written = pack.edits.exclude(typed_in=SET_ASIDE)
    return written.filter(revision__gt=seen).select_related("editor").order_by("-revision")


def refuse_overwriting(pack: Pack, sender: Sender, plan: Plan, seen: int) -> None:
    """Raise `Clash` if the plan loses what another tab wrote after the revision `seen`."""
    losing = [change for change in plan.changes if isinstance(change, Put | Delete)]
    for edit in unseen_edits(pack, seen):
        touched = [change for change in losing if _touches(edit, change.place)]
        if edit.token.startswith(sender.tab):
            # What she has written over already, she has decided on.
            losing = [c for c in losing if isinstance(c, Delete) or c not in touched]
        elif touched:
            who = whose(edit, sender.editor)
            raise Clash(edit.label, plan.label, place=touched[0].place, who=who)


def who_wrote(pack: Pack, place: str, reader: Editor) -> str:
    edits = unseen_edits(pack, pack.revision - _RECENT)
    return next((whose(edit, reader) for edit in edits if _touches(edit, place)), "")


def whose(edit: Edit, reader: Editor) -> str:
    if edit.editor is None:
        return gettext("A colleague")
    return "" if edit.editor == reader else str(edit.editor)


def _touches(edit: Edit, place: str) -> bool:
    return any(
        f"{change.place}/".startswith(f"{place}/")
        or (isinstance(change, Put) and place.startswith(f"{change.place}/"))
        for change in EDIT.validate_python(edit.changes)
        if isinstance(change, Put | Insert)
    )
