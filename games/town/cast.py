"""Who can be in one game together, and who has to be (T2, T4).

A set of children is an integer here, with one bit for each child in the cast's order.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from games.packs import limits
from games.town.content import Hint, Town, once_per_town
from games.town.hints import true_of

MAX_FOREST_CHILDREN = 2
#: With fewer children than this, nobody starts in the forest.
FOREST_NEEDS = 6

#: For each child, those whom no game holds together with it.
Apart: TypeAlias = dict[str, set[str]]


@dataclass(frozen=True, slots=True)
class Clue:
    """A hint that may be dealt."""

    hint: str
    true_of: int
    denies: bool


@once_per_town
def _bits(town: Town) -> dict[str, int]:
    return {child.id: 1 << number for number, child in enumerate(town.children)}


def as_bits(town: Town, children: Iterable[str]) -> int:
    bits = _bits(town)
    return sum({bits[child] for child in children})


def as_clues(town: Town, hints: Iterable[Hint]) -> list[Clue]:
    return [
        Clue(hint.id, fits, hint.denies)
        for hint in hints
        if (fits := as_bits(town, true_of(town, hint)))
    ]


@once_per_town
def clues(town: Town) -> list[Clue]:
    return as_clues(town, (hint for hint in town.hints if hint.on))


@once_per_town
def never_ruled_out(town: Town) -> dict[str, list[str]]:
    """For each owner, the other children whom no true hint rules out: its twins."""
    sets = {clue.true_of for clue in clues(town)}
    result = {}
    for owner, bit in _bits(town).items():
        left = (1 << len(town.children)) - 1 - bit
        for fits in sets:
            if fits & bit:
                left &= fits
        result[owner] = [child for child, its in _bits(town).items() if its & left] if left else []
    return result


@once_per_town
def twins(town: Town) -> Apart:
    apart: Apart = {child: set() for child in town.child}
    for owner, others in never_ruled_out(town).items():
        for twin in others:
            apart[owner].add(twin)
            apart[twin].add(owner)
    return apart


@once_per_town
def _same_shirt(town: Town) -> Apart:
    """The cards of a game are known by their shirts."""
    if not (shirt := town.trait_for("shirt")):
        return {child: set() for child in town.child}
    wearers: dict[object, set[str]] = {}
    for child in town.children:
        wearers.setdefault(child.value_of(shirt), set()).add(child.id)
    return {child.id: wearers[child.value_of(shirt)] - {child.id} for child in town.children}


@once_per_town
def alike(town: Town) -> Apart:
    """Who is kept apart where the hints are dealt."""
    return {child: twins(town)[child] | _same_shirt(town)[child] for child in town.child}


def kept_apart(town: Town) -> Apart:
    """A pinned story tells its owner from everybody, so it knows no twins."""
    return _same_shirt(town) if town.story else alike(town)


def forest_children(town: Town) -> list[str]:
    """Those who are pinned to the forest. Having a pinned best friend is such a pin."""
    return [child.id for child in town.children if child.in_forest or child.friend]


@once_per_town
def busy_children(town: Town) -> list[str]:
    """Those with a pin that the host can't have."""
    busy = {
        *forest_children(town),
        *(child.id for child in town.children if child.home),
        *(child.friend for child in town.children),
        *(house.key_holder for house in town.houses if house.id != town.hall),
        *(toy.holder for toy in town.toys),
        *(star.holder for star in town.stars),
    }
    return [child for child in town.child if child in busy]


def pinned_children(town: Town) -> list[str]:
    pinned = {town.host, town.owner, *busy_children(town)}
    return [child for child in town.child if child in pinned]


def pinned_houses(town: Town) -> list[str]:
    """The houses in which somebody has to live."""
    pinned = {child.home for child in town.children} | {step.door for step in town.story}
    return [house for house in town.house if house in pinned]


@once_per_town
def fewest_children(town: Town) -> int:
    """How many a game needs, to honour every pin. The host has no door, and holds nothing."""
    beside_the_host = max(len(busy_children(town)), len(pinned_houses(town)), len(town.story))
    return max(limits.MIN_CHILDREN, len(pinned_children(town)), beside_the_host + 1)
