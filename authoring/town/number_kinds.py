"""The ticks for the kinds of number hint, and whether those that are ticked are enough."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.town.names import child_name
from authoring.town.reach import what_twins_cost
from authoring.town.rewriting import Rewrite
from games.town import cast
from games.town.columns import as_bits
from games.town.content import Hint, Town
from games.town.hints import fits, tested_values
from games.town.number_hints import KINDS, USUAL_KINDS, Kind, kind_of, kinds_in_use, number_hints

NAMES = {
    "compare": _("Less and more"),
    "between": _("Between"),
    "parity": _("Even and odd"),
    "multiple_of": _("Multiples"),
    "tens_digit": _("Tens digit"),
    "ones_digit": _("Ones digit"),
    "digit_sum": _("Sum of the digits"),
}


@dataclass(frozen=True)
class _Tick:
    kind: Kind
    name: str
    is_on: bool
    example: Hint | None = None


def first_kinds(town: Town) -> Collection[Kind]:
    """What is ticked before she makes the cards."""
    return kinds_in_use(town) or (USUAL_KINDS if town.has_board else KINDS)


def first_ticks(town: Town) -> list[_Tick]:
    on = first_kinds(town)
    return [_Tick(kind, str(NAMES[kind]), kind in on) for kind in KINDS]


def ticks(town: Town) -> list[_Tick]:
    """None unless the cards are numbers."""
    on = kinds_in_use(town)
    return [
        _Tick(kind, str(NAMES[kind]), kind in on, hints[(len(hints) - 1) * 2 // 5])
        for kind, hints in number_hints(town).items()
    ]


def switch(edit: Rewrite, on: Collection[Kind], off: Collection[Kind]) -> None:
    """Hints are switched off and not deleted, so her own words for them are kept."""
    town = edit.now()
    for hint, row in zip(town.hints, edit.data["hints"], strict=True):
        if (kind := kind_of(town, hint)) in (*on, *off):
            row["on"] = kind in on
    have = {(hint.test, *tested_values(hint)) for hint in town.hints if kind_of(town, hint)}
    for kind, hints in number_hints(town).items():
        for hint in hints if kind in on else ():
            if hint.id not in town.hint and (hint.test, *hint.values) not in have:
                edit.add("hints", hint)


def shortfall(town: Town) -> str:
    """Empty if the hints that are on tell every number from all the others."""
    alike = cast.never_ruled_out(town)
    if not (owner := next((card for card in alike if alike[card]), None)):
        return ""
    cards = {"one": child_name(town, owner), "other": child_name(town, alike[owner][0])}
    said = (
        gettext("These hints aren’t enough: if the owner is %(one)s, none rules out %(other)s.")
        % cards
    )
    said = f"{said} {what_twins_cost(town)}".strip()
    for kind, hints in reversed(number_hints(town).items()):
        if _would_do(town, alike, hints):
            return f"{said} " + gettext("Ticking “%(kind)s” would do it.") % {"kind": NAMES[kind]}
    return said


def _would_do(town: Town, alike: dict[str, list[str]], hints: list[Hint]) -> bool:
    sets = [fits(town, hint) for hint in hints]
    for owner, twins in alike.items():
        bit, left = as_bits(town, [owner]), as_bits(town, twins)
        for cards in sets:
            left &= cards if cards & bit else left
        if left:
            return False
    return True
