"""How large the board is printed, and which part of it each sheet holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, inf, remainder
from typing import NamedTuple

from media.kits.press import CUT_MARK, Size
from media.kits.scenes.shapes import Box
from media.town.layout import Layout

#: In millimetres: the strip that the next sheet is glued onto, and the line above a tile.
OVERLAP, HEAD = 10, 9
#: Millimetres for each unit of a house, which is about 130 wide. The least has room for a pet,
#: a child, a small card and a key.
_LEAST, _MOST = 0.45, 0.6
#: In the map's units: the sky, the meadow round the map, and the step between possible seams.
_ABOVE, _AROUND, _STEP = 96, 14, 4


@dataclass(frozen=True)
class Tile:
    #: A letter, as the crossroads have the numbers.
    name: str
    column: int
    row: int
    #: What it shows, with its strips.
    box: Box


@dataclass(frozen=True)
class Tiling:
    #: Millimetres for each of the map's units.
    mm: float
    #: The board's edges, and the seams between them.
    xs: tuple[int, ...]
    ys: tuple[int, ...]
    #: Whether the sheets lie on their sides.
    is_turned: bool

    @property
    def box(self) -> Box:
        return self.xs[0], self.ys[0], self.xs[-1] - self.xs[0], self.ys[-1] - self.ys[0]

    def name_at(self, column: int, row: int) -> str:
        """It is "" past the board's edge."""
        columns, rows = len(self.xs) - 1, len(self.ys) - 1
        return chr(ord("A") + row * columns + column) if column < columns and row < rows else ""

    @property
    def tiles(self) -> list[Tile]:
        return [
            Tile(self.name_at(column, row), column, row, (x, y, width, height))
            for row, (y, height) in enumerate(self._spans(self.ys))
            for column, (x, width) in enumerate(self._spans(self.xs))
        ]

    def _spans(self, edges: tuple[int, ...]) -> list[tuple[float, float]]:
        ends = [*(edge + OVERLAP / self.mm for edge in edges[1:-1]), edges[-1]]
        return [(start, end - start) for start, end in zip(edges, ends, strict=False)]


class _Thing(NamedTuple):
    """Something that a seam had better miss, along one axis."""

    middle: float
    reach: float
    harm: float


def tiling_of(layout: Layout, area: Size) -> Tiling:
    """On as few sheets as will do, with seams that miss the crossroads if they can, and large."""
    across, down = _things(layout)
    xs, ys = _edges(layout)
    ways = []
    for is_turned, (width, height) in ((False, area), (True, area[::-1])):
        for share in range(9):
            mm = (_LEAST + (_MOST - _LEAST) * share / 8) / layout.scale
            harm, columns = _seams(*xs, width - 2 * CUT_MARK, mm, across)
            more_harm, rows = _seams(*ys, height - 2 * CUT_MARK - HEAD, mm, down)
            rank = ((len(columns) - 1) * (len(rows) - 1), round(harm + more_harm), -mm)
            ways.append((rank, Tiling(mm, columns, rows, is_turned)))
    return min(ways, key=lambda way: way[0])[1]


def _edges(layout: Layout) -> tuple[tuple[int, int], tuple[int, int]]:
    """Left and right, and top and bottom. A path may swing out past the map."""
    points = [point for trail in layout.paths.values() for point in trail.points]
    xs = [0, layout.width, *(round(x) + way for x, _ in points for way in (-8, 8))]
    ys = [0, layout.height, *(round(y) + way for _, y in points for way in (-8, 8))]
    top = min(-_ABOVE, min(ys) - _AROUND)
    return (min(xs) - _AROUND, max(xs) + _AROUND), (top, max(ys) + _AROUND)


def _things(layout: Layout) -> tuple[list[_Thing], list[_Thing]]:
    """A loose part lies best on one sheet, and a crooked seam shows most in a house."""
    scale, houses = layout.scale, layout.houses.values()
    loose = [*layout.crossroads.values(), *layout.bridges]
    across = [_Thing(at.x, 36 * scale, 4) for at in loose]
    down = [_Thing(at.y, 36 * scale, 4) for at in loose]
    across += [_Thing(at.x, 56 * scale, 1) for at in houses]
    down += [_Thing(at.y - 52 * scale, 64 * scale, 1) for at in houses]
    return across, down


def _seams(
    start: int, end: int, room: float, mm: float, things: Sequence[_Thing]
) -> tuple[float, tuple[int, ...]]:
    """The harm of the best cuts into pieces that fit `room` millimetres, and those cuts."""
    last, longest = room / mm, int((room - OVERLAP) / mm / _STEP) * _STEP
    count = 1 + max(0, ceil((end - start - last) / longest))

    @cache
    def onward(at: int, left: int) -> tuple[float, tuple[int, ...]]:
        if left == 1:
            return (0 if 0 < end - at <= last else inf), (at, end)
        seams = range(at + longest, at + longest // 2, -_STEP)
        seam = min(seams, key=lambda seam: harm_at(seam) + onward(seam, left - 1)[0])
        harm, rest = onward(seam, left - 1)
        return harm_at(seam) + harm, (at, *rest)

    @cache
    def harm_at(seam: int) -> float:
        cut = sum(thing.harm for thing in things if abs(seam - thing.middle) < thing.reach)
        # A little for lying off the even place, so that no sheet holds a mere sliver.
        return cut + abs(remainder(seam - start, (end - start) / count)) / (end - start)

    return onward(start, count)
