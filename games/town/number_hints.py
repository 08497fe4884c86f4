"""The kinds of hint about number cards, which a teacher ticks as her class learns them."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import Literal, get_args

from games.town.content import Hint, Test, Town, Trait, TraitValue, once_per_town
from games.town.hints import fits
from games.town.usual_hints import usual_hint

Kind = Literal[
    "compare", "between", "parity", "multiple_of", "tens_digit", "ones_digit", "digit_sum"
]
KINDS: tuple[Kind, ...] = get_args(Kind)

#: Those that every number trait brings by itself.
USUAL_KINDS: tuple[Kind, ...] = ("compare", "parity")

_KIND_OF: dict[Test, Kind] = {
    "less": "compare", "more": "compare", "between": "between", "even": "parity", "odd": "parity",
    "multiple_of": "multiple_of", "tens_digit": "tens_digit", "ones_digit": "ones_digit",
    "digit_sum": "digit_sum",
}  # fmt: skip
_TABLES = range(2, 11)
_MOST_MARKS, _WIDEST = 10, 5


@once_per_town
def _shown_number(town: Town) -> Trait | None:
    """The trait on the cards, if each card is a whole number."""
    trait = town.shown_trait
    if not (trait and trait.is_number and town.children):
        return None
    return trait if all(isinstance(each, int) for each in town.columns[trait.id]) else None


def kind_of(town: Town, hint: Hint) -> Kind | None:
    trait = _shown_number(town)
    return _KIND_OF.get(hint.test) if trait and hint.trait == trait.id else None


def kinds_in_use(town: Town) -> set[Kind]:
    return {kind for hint in town.hints if hint.on and (kind := kind_of(town, hint))}


@once_per_town
def number_hints(town: Town) -> dict[Kind, list[Hint]]:
    """Each is true of some cards and not of all. A kind that has no such hint is left out."""
    if not (trait := _shown_number(town)):
        return {}
    numbers = sorted({each for each in town.columns[trait.id] if isinstance(each, int)})
    found: dict[Kind, list[Hint]] = {}
    for test, values in _tests(numbers):
        hint = usual_hint(trait.id, test, *values)
        if 0 < fits(town, hint).bit_count() < len(town.children):
            found.setdefault(_KIND_OF[test], []).append(hint)
    return {kind: found[kind] for kind in KINDS if kind in found}


def _tests(numbers: list[int]) -> Iterator[tuple[Test, list[TraitValue]]]:
    yield "even", []
    yield "odd", []
    for smaller, larger in pairwise(numbers):
        yield "less", [larger]
        yield "more", [smaller]
    for (at, low), (to, high) in combinations(enumerate(_round_marks(numbers)), 2):
        if to - at <= _WIDEST:
            yield "between", [low, high]
    for table in _TABLES:
        yield "multiple_of", [table]
    if max(map(abs, numbers)) >= 10:
        for digit in range(10):
            yield "tens_digit", [digit]
            yield "ones_digit", [digit]
        for total in sorted({sum(map(int, str(abs(number)))) for number in numbers}):
            yield "digit_sum", [total]


def _round_marks(numbers: list[int]) -> range:
    """As on a number line: 10, 20 and so on for a hundred, and each number for ten."""
    first, last = numbers[0], numbers[-1]
    steps = (digit * 10**power for power in range(10) for digit in (1, 2, 5))
    step = next(step for step in steps if last - first <= step * _MOST_MARKS)
    return range(first + -first % step, last + 1, step)
