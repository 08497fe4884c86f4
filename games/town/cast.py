"""Who can be in one game together, and who has to be."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from games.packs import limits
from games.town.columns import as_children, bits
from games.town.content import Hint, Town, once_per_town
from games.town.hints import fits
from games.town.looks import SHIRTS

MAX_FOREST_CHILDREN = 2
#: With fewer children than this, nobody starts in the forest.
FOREST_NEEDS = 6

#: For each child, those whom no game holds together with it.
Apart: TypeAlias = dict[str, set[str]]


@dataclass(frozen=True, slots=True)
class Clue:
    """A hint that may be dealt."""

    hint: str
    #: As bits.
    true_of: int
    denies: bool


def sure_to_rule_out(true_of: int, cards: int) -> int:
    """How many of the cards a yes/no question turns, whichever the answer. Both are bits."""
    return min((cards & true_of).bit_count(), (cards & ~true_of).bit_count())


def as_clues(town: Town, hints: Iterable[Hint]) -> list[Clue]:
    return [Clue(hint.id, who, hint.denies) for hint in hints if (who := fits(town, hint))]


@once_per_town
def clues(town: Town) -> list[Clue]:
    return as_clues(town, (hint for hint in town.hints if hint.on))


@once_per_town
def never_ruled_out(town: Town) -> dict[str, list[str]]:
    """For each owner, the other children whom no true hint rules out: its twins."""
    sets = {clue.true_of for clue in clues(town)}
    result = {}
    for owner, bit in bits(town).items():
        left = (1 << len(town.children)) - 1 - bit
        for who in sets:
            if who & bit and not (left := left & who):
                break
        result[owner] = as_children(town, left)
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
def kept_apart(town: Town) -> Apart:
    """A pinned story tells its owner from everybody, so it knows no twins."""
    return {child: set() for child in town.child} if town.story else twins(town)


def shirts_of(town: Town, children: list[str]) -> dict[str, str]:
    """Their own shirts or, in a town with no such trait, a different one for each."""
    if shirt := town.trait_for("shirt"):
        return {child: str(town.child[child].value_of(shirt)) for child in children}
    return dict(zip(children, SHIRTS, strict=False))


def forest_children(town: Town) -> list[str]:
    """Those who are pinned to the forest. Having a pinned best friend is such a pin."""
    return [child.id for child in town.children if child.in_forest or child.friend]


@once_per_town
def busy_children(town: Town) -> list[str]:
    """Those with a pin that the host can't have."""
    if not town.has_board:
        return []
    busy = {
        *forest_children(town),
        *(child.id for child in town.children if child.home),
        *(child.friend for child in town.children),
        *(house.key_holder for house in town.houses if house.id != town.hall),
        *(toy.holder for toy in town.toys),
        *(star.holder for star in town.stars),
    }
    return [child for child in town.child if child in busy]


@once_per_town
def pinned_children(town: Town) -> list[str]:
    pinned = {town.host if town.has_board else None, town.owner, *busy_children(town)}
    return [child for child in town.child if child in pinned]


def pinned_houses(town: Town) -> list[str]:
    """The houses in which somebody has to live."""
    pinned = {child.home for child in town.children} | {step.door for step in town.story}
    return [house for house in town.house if house in pinned]


@once_per_town
def fewest_children(town: Town) -> int:
    """How many a game needs, to honour every pin. The host has no door, and holds nothing."""
    if not town.has_board:
        return limits.MIN_CHILDREN
    beside_the_host = max(len(busy_children(town)), len(pinned_houses(town)), len(town.story))
    return max(limits.MIN_CHILDREN, len(pinned_children(town)), beside_the_host + 1)
