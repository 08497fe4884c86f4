"""Who can be in one game together, and who has to be (T2, T4).

A set of children is an integer here, with one bit for each child in the cast's order.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from games.chance import Chance
from games.packs import limits
from games.town.content import Town, once_per_town
from games.town.hints import true_of

MAX_FOREST_CHILDREN = 2
#: With fewer children than this, nobody starts in the forest.
FOREST_NEEDS = 6
_SEARCH_STEPS = 50_000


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


@once_per_town
def clues(town: Town) -> list[Clue]:
    return [
        Clue(hint.id, fits, hint.denies)
        for hint in town.hints
        if hint.on and (fits := as_bits(town, true_of(town, hint)))
    ]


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
def kept_apart(town: Town) -> dict[str, set[str]]:
    """No game holds twins, nor two children in the same shirt, by which their cards are known."""
    apart: dict[str, set[str]] = {child: set() for child in town.child}
    for owner, twins in never_ruled_out(town).items():
        for twin in twins:
            apart[owner].add(twin)
            apart[twin].add(owner)
    if shirt := town.trait_for("shirt"):
        wearers: dict[object, set[str]] = {}
        for child in town.children:
            wearers.setdefault(child.value_of(shirt), set()).add(child.id)
        for child in town.children:
            apart[child.id] |= wearers[child.value_of(shirt)] - {child.id}
    return apart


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


@once_per_town
def smallest_game(town: Town) -> list[str] | None:
    """Children for one game, pinned ones first. A pack that has none can't be published."""
    apart, chosen, need = kept_apart(town), pinned_children(town), fewest_children(town)
    if any(apart[child].intersection(chosen) for child in chosen):
        return None
    steps_left = _SEARCH_STEPS

    def fill(chosen: list[str], free: list[str]) -> list[str] | None:
        nonlocal steps_left
        if len(chosen) >= need:
            return chosen
        for number, child in enumerate(free):
            steps_left -= 1
            if len(chosen) + len(free) - number < need or steps_left < 0:
                break
            rest = [other for other in free[number + 1 :] if other not in apart[child]]
            if found := fill([*chosen, child], rest):
                return found
        return None

    free = [c for c in town.child if c not in chosen and not apart[c].intersection(chosen)]
    # Of children who are kept from the same others, one stands for all.
    unlike = {frozenset({child, *apart[child]}): child for child in free}.values()
    return fill(chosen, sorted(unlike, key=lambda child: len(apart[child])))


def draw(town: Town, sure: list[str], fewest: int, most: int, chance: Chance) -> list[str]:
    """Up to `most` children, the `sure` ones first."""
    drawn = _add_at_random(town, sure, most, chance)
    if len(drawn) < fewest:
        others = [child for child in smallest_game(town) or [] if child not in sure]
        drawn = _add_at_random(town, [*sure, *others][:most], most, chance)
    return drawn


def _add_at_random(town: Town, sure: list[str], most: int, chance: Chance) -> list[str]:
    apart, drawn = kept_apart(town), list(sure)
    for child in chance.shuffled(town.child):
        if len(drawn) < most and child not in drawn and not apart[child].intersection(drawn):
            drawn.append(child)
    return drawn
