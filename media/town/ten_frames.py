"""A small sum or number as dots in ten-frames, for a child who can't read numerals."""

from dataclasses import dataclass
from typing import Literal

from games.town.asking.sums import Sum

MOST_DOTS = 20
_CELL, _GAP = 20, 6

#: The two parts of a sum differ in shape as well as colour, so that they do in grey print too.
_Mark = Literal["dot", "added", "taken", "empty"]


@dataclass(frozen=True)
class Frames:
    """One frame of two rows of five, or two side by side."""

    marks: tuple[_Mark, ...]

    @property
    def lefts(self) -> list[int]:
        return [at * (5 * _CELL + _GAP) for at in range(len(self.marks) // 10)]

    @property
    def cells(self) -> list[tuple[_Mark, int, int]]:
        """Each mark with the x and y of its middle."""
        return [
            (mark, self.lefts[at // 10] + at % 5 * _CELL + 10, at % 10 // 5 * _CELL + 10)
            for at, mark in enumerate(self.marks)
        ]

    @property
    def box(self) -> tuple[int, int, int, int]:
        return (-2, -2, self.lefts[-1] + 5 * _CELL + 4, 2 * _CELL + 4)


def frames_of_sum(sum_: Sum) -> Frames | None:
    if sum_.sign not in "+-" or sum_.largest > MOST_DOTS:
        return None
    if sum_.sign == "+":
        return _filled(sum_.first, "added", sum_.second, sum_.largest)
    return _filled(sum_.result, "taken", sum_.second, sum_.largest)


def frames_of_number(number: int, most: int) -> Frames:
    """With as many frames as `most` needs, so that the answers to one question are of one size."""
    return _filled(number, "empty", 0, most)


def _filled(dots: int, then: _Mark, count: int, most: int) -> Frames:
    runs: list[tuple[_Mark, int]] = [("dot", dots), (then, count), ("empty", MOST_DOTS)]
    marks = tuple(mark for mark, times in runs for _ in range(times))
    return Frames(marks[: 10 if most <= 10 else 20])
