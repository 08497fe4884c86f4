"""Who has which value of a trait, kept so that 2,000 hints are judged between two keystrokes.

A set of children is an integer here, with one bit for each child in the cast's order.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import or_

from games.town.content import Test, Town, TraitValue, once_per_town

#: For a test of a whole number's digits, the figure that it looks at.
_FIGURES: dict[Test, Callable[[int], int]] = {
    "even": lambda whole: whole % 2,
    "odd": lambda whole: 1 - whole % 2,
    "ones_digit": lambda whole: whole % 10,
    "tens_digit": lambda whole: whole // 10 % 10,
    "digit_sum": lambda whole: sum(map(int, str(whole))),
}


class TraitColumn:
    def __init__(self, values: list[TraitValue | None]) -> None:
        self._everybody = (1 << len(values)) - 1
        self.holders: dict[TraitValue | None, int] = {}
        for number, value in enumerate(values):
            self.holders[value] = self.holders.get(value, 0) | 1 << number
        self._by_figure: dict[Test, dict[float, int]] = {}

    def passing(self, test: Test, values: list[TraitValue]) -> int:
        """A child with no value passes only "is not"."""
        if test in ("is", "one_of", "is_not"):
            holders = sum({self.holders.get(value, 0) for value in values})
            return self._everybody - holders if test == "is_not" else holders
        wanted = [float(value) for value in values]
        numbers, below = self.numbers, self._below
        match test:
            case "less":
                return below[bisect_left(numbers, wanted[0])]
            case "more":
                return below[-1] - below[bisect_right(numbers, wanted[0])]
            case "between":
                first, last = bisect_left(numbers, min(wanted)), bisect_right(numbers, max(wanted))
                return below[last] - below[first]
            case "multiple_of":
                top, bottom = _as_typed(wanted[0])
                return sum(who for a, b, who in self._fractions if not a * bottom % (b * top))
        return self._figures(test).get(wanted[0] if wanted else 0, 0)

    @cached_property
    def numbers(self) -> list[int | float]:
        return sorted(value for value in self.holders if isinstance(value, int | float))

    @cached_property
    def _below(self) -> list[int]:
        return list(accumulate((self.holders[number] for number in self.numbers), or_, initial=0))

    @cached_property
    def _fractions(self) -> list[tuple[int, int, int]]:
        return [(*_as_typed(number), self.holders[number]) for number in self.numbers]

    def _figures(self, test: Test) -> dict[float, int]:
        if test not in self._by_figure:
            found: dict[float, int] = {}
            for number in self.numbers:
                if number == int(number):
                    figure = _FIGURES[test](abs(int(number)))
                    found[figure] = found.get(figure, 0) | self.holders[number]
            self._by_figure[test] = found
        return self._by_figure[test]


def _as_typed(number: float) -> tuple[int, int]:
    """The fraction that the decimals stand for, by which 0.3 is a multiple of 0.1."""
    return (int(number), 1) if number == int(number) else Fraction(str(number)).as_integer_ratio()


@once_per_town
def columns(town: Town) -> dict[str, TraitColumn]:
    return {trait: TraitColumn(values) for trait, values in town.columns.items()}


@once_per_town
def bits(town: Town) -> dict[str, int]:
    return {child.id: 1 << number for number, child in enumerate(town.children)}


def as_bits(town: Town, children: Iterable[str]) -> int:
    """Children who are not in the cast are left out."""
    known = bits(town)
    return sum({known.get(child, 0) for child in children})


def as_children(town: Town, who: int) -> list[str]:
    return [child for child, bit in bits(town).items() if bit & who] if who else []
