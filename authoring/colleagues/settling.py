"""Plans an edit that may have crossed somebody else's: it asks, or does what she has chosen.

She chooses by sending the edit again with the fields of one of the clash's `ways`.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext

from authoring import drafts
from authoring.clashes import Clash, refuse_overwriting, unseen_edits, who_wrote, whose
from authoring.field_edits import in_words
from authoring.models import Edit, Pack
from authoring.plugin import CannotEdit, Draft, Plan, new_id
from authoring.registry import STUDIOS
from authoring.review import locate
from games.geometry.outline import Outline
from games.messages import Refused
from games.packs.changes import EDIT, Change, Delete, apply, inverse, read

_Operation = Callable[[Draft[Any], QueryDict], Plan]
_THEIRS = {"theirs": {"keep": "theirs"}}


@dataclass(frozen=True)
class Crossing:
    """An edit as her page sent it. `seen` is the revision that the page showed."""

    pack: Pack
    sender: drafts.Sender
    operation: _Operation
    form: QueryDict
    seen: int

    def plan(self, draft: Draft[Any]) -> Plan:
        try:
            plan = self.operation(draft, self.form)
        except Clash as clash:
            who = who_wrote(self.pack, clash.place, self.sender.editor)
            raise replace(clash, who=who, ways={"mine": {"old": clash.stored}, **_THEIRS}) from None
        except (CannotEdit, Refused):
            if reviving := self._reviving(draft):
                return reviving
            raise
        if self.form.get("do") == "set":  # It names the value that she saw, which is more exact.
            return plan
        try:
            refuse_overwriting(self.pack, self.sender, plan, self.seen)
        except Clash as clash:
            beside = self._beside(draft, plan, clash.place)
            if beside and self.form.get("keep") == "both":
                return beside
            ways = {"mine": {"seen": str(self.pack.revision), "keep": ""}, **_THEIRS}
            ways |= {"both": {"keep": "both"}} if beside else {}
            raise replace(_with_both_sides(clash, draft, plan), ways=ways) from None
        return plan

    def given_up(self, draft: Draft[Any]) -> Plan:
        """What her edit would do if it won, whatever has been written meanwhile."""
        try:
            return self._whatever_it_held(draft)
        except (CannotEdit, Refused):
            if reviving := self._reviving(draft):
                return reviving
            raise

    def _reviving(self, draft: Draft[Any]) -> Plan | None:
        """Her edit of a part that was deleted meanwhile, with that part brought back."""
        for edit, place, back in self._deletions():
            with suppress(CannotEdit, Refused):
                content = drafts.content_after(self.pack, back)
                plan = self._whatever_it_held(Draft(content, content.model_dump(mode="json")))
                changes = [*back, *plan.changes]
                read(apply(draft.data, changes), place)  # Refuses if she only deletes it too.
                if self.form.get("keep") in ("revived", "theirs"):
                    return replace(plan, changes=changes, files={*plan.files, *content.files()})
                raise Clash(
                    edit.label,
                    plan.label,
                    who=whose(edit, self.sender.editor),
                    is_deleted=True,
                    ways={"mine": {"keep": "revived"}, **_THEIRS},
                )
        return None

    def _whatever_it_held(self, draft: Draft[Any]) -> Plan:
        try:
            return self.operation(draft, self.form)
        except Clash as clash:
            form = self.form.copy()
            form["old"] = clash.stored
            return self.operation(draft, form)

    def _deletions(self) -> Iterator[tuple[Edit, str, list[Change]]]:
        """Each part that her edit names and another tab deleted, with ways to bring it back."""
        named = {step for value in self.form.values() for step in str(value).split("/")}
        theirs = unseen_edits(self.pack, self.seen).exclude(token__startswith=self.sender.tab)
        for edit in theirs:
            made = EDIT.validate_python(edit.changes)
            for change in made:
                if isinstance(change, Delete) and change.part["id"] in named:
                    # A house took its paths along. But a new lay-out is more than a deletion.
                    its_list = change.place.rpartition("/")[0]
                    if [c for c in made if c.place.rpartition("/")[0] == its_list] == [change]:
                        yield edit, change.place, inverse(made)
                    yield edit, change.place, inverse([change])

    def _beside(self, draft: Draft[Any], plan: Plan, place: str) -> Plan | None:
        """Her outline on a copy of the part, where the game has room for both."""
        drawn = re.fullmatch(r"((\w+)/[^/]+)/outline", place)
        if not drawn or drawn[2] not in STUDIOS[self.pack.game].copyable:
            return None
        copy = read(apply(draft.data, plan.changes), drawn[1]) | {"id": new_id()}
        insert = draft.insert(drawn[2], copy, draft.index_of(drawn[1]) + 1)
        try:
            content = drafts.content_after(self.pack, [insert])
        except Refused:
            return None
        if not (copy.get("outline") and draft.read(place)):
            return None
        notice = gettext("Both are kept. Yours is on a new card.")
        show = locate(content, f"{insert.place}/outline")
        return replace(plan, changes=[insert], show=show, notice=notice)


def _with_both_sides(clash: Clash, draft: Draft[Any], plan: Plan) -> Clash:
    place = re.sub(r"/outline/.*", "/outline", clash.place)
    try:
        sides = draft.read(place), read(apply(draft.data, plan.changes), place)
    except Refused:  # She deletes it.
        return clash
    if place.endswith("/outline"):
        return replace(clash, outlines=[Outline.model_validate(s) if s else None for s in sides])
    if all(isinstance(side, str | int | float | None) for side in sides):
        return replace(clash, values=[in_words(draft.data, side) for side in sides])
    return clash
