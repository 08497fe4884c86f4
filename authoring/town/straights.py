"""Straight lines between the squares of the map. A square is the point `x + y * 1j`."""

from functools import cache, lru_cache
from itertools import pairwise, product

from games.town.content import COLUMNS, ROWS, Cell

#: In reading order.
SQUARES = [complex(x, y) for y, x in product(range(ROWS), range(COLUMNS))]


def square_of(cell: Cell) -> complex:
    return complex(cell.x, cell.y)


def cell_at(square: complex) -> Cell:
    return Cell(x=int(square.real), y=int(square.imag))


@cache
def passed(start: complex, end: complex) -> frozenset[complex]:
    """The squares that a line runs through, without its ends."""

    def is_on(square: complex) -> bool:
        along = (square - start) / (end - start)
        return 0 < along.real < 1 and abs(along.imag * (end - start)) < 0.5

    return frozenset(s for s in SQUARES if start != end and s not in (start, end) and is_on(s))


@lru_cache(maxsize=2**16)
def cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether the line from a to b crosses that from c to d. To touch is not to cross."""
    return _parts(a, b, c, d) and _parts(c, d, a, b)


def fords(start: complex, end: complex, river: list[complex]) -> bool:
    return not passed(start, end).isdisjoint(river) or any(
        cross(start, end, *reach) for reach in pairwise(river)
    )


def wades(start: complex, end: complex, river: list[complex]) -> bool:
    """Whether a line runs along the river, which no bridge could help."""
    return len((passed(start, end) | {start, end}).intersection(river)) > 1


def _parts(a: complex, b: complex, c: complex, d: complex) -> bool:
    back = (b - a).conjugate()
    return ((c - a) * back).imag * ((d - a) * back).imag < 0
