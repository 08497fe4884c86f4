"""A copy of a town's draft that an operation changes freely. What differs becomes one edit."""

from collections.abc import Callable

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.plugin import CannotEdit, Plan, Spot
from games.packs import limits
from games.packs.changes import Document
from games.packs.differences import differences
from games.packs.parts import Part
from games.packs.validation import validate
from games.town.content import Town
from games.town.questions import MAX_QUESTIONS

_LIMITS = {
    "children": (limits.MAX_CHILDREN, _("A town holds up to %(limit)d children.")),
    "traits": (limits.MAX_TRAITS, _("A town holds up to %(limit)d traits.")),
    "houses": (limits.MAX_HOUSES, _("A town holds up to %(limit)d houses.")),
    "crossroads": (limits.MAX_CROSSROADS, _("A town holds up to %(limit)d crossroads.")),
    "paths": (limits.MAX_PATHS, _("A town holds up to %(limit)d paths.")),
    "toys": (limits.MAX_TOYS, _("A town holds up to %(limit)d toys.")),
    "stars": (limits.MAX_STARS, _("A town holds up to %(limit)d stars.")),
    "hints": (limits.MAX_HINTS, _("A town holds up to %(limit)d hints.")),
    "questions": (MAX_QUESTIONS, _("A pack holds up to %(limit)d questions.")),
    "story": (limits.MAX_HOUSES, _("A story holds up to %(limit)d hints.")),
}


class Rewrite:
    def __init__(self, town: Town) -> None:
        self.before = town
        self.data: Document = town.model_dump(mode="json")

    def now(self) -> Town:
        """The town with the changes so far."""
        return validate(Town, self.data)

    def part(self, parts: str, part_id: object) -> Document:
        """The part itself, to be changed in place."""
        return member(self.data[parts], part_id)

    def check_room(self, parts: str) -> None:
        limit, words = _LIMITS[parts]
        if len(self.data[parts]) >= limit:
            raise CannotEdit(f"{words % {'limit': limit}} {gettext('Delete one to make room.')}")

    def add(self, parts: str, part: Part, *, first: bool = False) -> str:
        self.check_room(parts)
        self.data[parts].insert(0 if first else len(self.data[parts]), part.model_dump(mode="json"))
        return part.id

    def take(self, parts: str, part_id: object) -> Document:
        part = self.part(parts, part_id)
        self.data[parts].remove(part)
        return part

    def remove(self, parts: str, goes: Callable[[Document], object]) -> None:
        self.data[parts] = [part for part in self.data[parts] if not goes(part)]

    def plan(self, label: str, show: Spot | None = None, notice: str = "") -> Plan:
        self._ask_about_new_children()
        changes = differences(self.before.model_dump(mode="json"), self.data)
        return Plan(changes, label, show, notice)

    def _ask_about_new_children(self) -> None:
        """Every way into the cast passes here, so no riddle is false of a child by oversight."""
        cast = [child["id"] for child in self.data["children"]]
        if self.before.child.keys() == set(cast):
            return
        for hint in self.data["hints"]:
            if hint["trait"] is None and hint["children"] and hint["id"] in self.before.hint:
                answered = self.before.child.keys() - set(hint["unasked"])
                hint["unasked"] = [child for child in cast if child not in answered]


def member(parts: list[Document], part_id: object) -> Document:
    for part in parts:
        if part["id"] == part_id:
            return part
    raise CannotEdit(gettext("That was deleted meanwhile, so nothing was changed."))


def not_a_choice() -> CannotEdit:
    return CannotEdit(gettext("That is no longer one of the choices, so nothing was changed."))
