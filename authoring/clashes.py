"""Notices when an edit would overwrite what another tab did, so that the editor can choose."""

from collections.abc import Sequence
from dataclasses import dataclass

from authoring.drafts import Sender
from authoring.models import Pack
from authoring.plugin import Plan
from games.packs.changes import EDIT, Change, Delete, Insert, Put


@dataclass
class Clash(Exception):
    """Both sides, in words."""

    theirs: str
    mine: str
    #: The field's name and the JSON of its stored value, if the clash is over one field.
    field: str = ""
    stored: str = ""


def refuse_overwriting(pack: Pack, sender: Sender, plan: Plan, seen: int) -> None:
    """Raise `Clash` if the plan loses what another tab wrote after the revision `seen`."""
    lost = [change.place for change in plan.changes if isinstance(change, Put | Delete)]
    unseen = pack.edits.filter(revision__gt=seen).exclude(token__startswith=sender.tab)
    for label, made in unseen.order_by("-revision").values_list("label", "changes"):
        if _touches(EDIT.validate_python(made), lost):
            raise Clash(theirs=label, mine=plan.label)


def _touches(made: Sequence[Change], places: list[str]) -> bool:
    return any(
        f"{change.place}/".startswith(f"{place}/")
        or (isinstance(change, Put) and place.startswith(f"{change.place}/"))
        for change in made
        if isinstance(change, Put | Insert)
        for place in places
    )
