"""Finds room on the map, and the best neighbour to join a place to."""

from collections.abc import Iterable
from itertools import product

from games.town.content import COLUMNS, ROWS, Cell, Crossroad, House, Town
from games.town.roads import FAR, roads


def places(town: Town) -> dict[str, House | Crossroad]:
    return {**town.crossroad, **town.house}


def neighbours(town: Town, place: str) -> list[str]:
    ends = ((path.start, path.end) for path in town.paths)
    return [end if start == place else start for start, end in ends if place in (start, end)]


def reachable(town: Town) -> list[str]:
    """The houses that a pet can get to with the bridge closed."""
    start = town.hall if town.hall in town.house else next(iter(town.house), None)
    if start is None:
        return []
    steps = roads(town, {}, bridge_open=False).steps[start]
    return [house for house in town.house if steps[house] != FAR]


def free_cells(town: Town) -> list[Cell]:
    taken = {*_built_on(town), town.clearing, *town.river}
    cells = (Cell(x=x, y=y) for y, x in product(range(ROWS), range(COLUMNS)))
    return [cell for cell in cells if cell not in taken]


def cells_for(town: Town, place: str) -> list[Cell]:
    """Where a place can be moved to. A house may float on the pond, as the boat does."""
    taken = _built_on(town)
    pond = [cell for cell in town.river[-1:] if place in town.house and cell not in taken]
    return [*free_cells(town), *pond]


def cell_near(town: Town, houses: list[str], joined_to: int = 1) -> Cell | None:
    """The free cell from which short, clear paths lead to so many of these houses."""
    points = [_point(town.house[house].at) for house in houses] or [3 + 1j]
    hall, spots = town.house.get(town.hall or ""), places(town)
    middle = _point(hall.at) if hall else sum(points) / len(points)
    ways = [
        (_point(spots[path.start].at), _point(spots[path.end].at))
        for path in town.paths
        if path.start in spots and path.end in spots
    ]

    def cost(cell: Cell) -> tuple[float, float]:
        point = _point(cell)
        lengths = sorted(_length(town, point, other) for other in points)[:joined_to]
        blocks = sum(_lies_on(point, *way) for way in ways)
        return sum(lengths) + 2 * blocks, abs(point - middle)

    return min(free_cells(town), key=cost, default=None)


def nearest(town: Town, cell: Cell, houses: Iterable[str]) -> list[str]:
    return sorted(houses, key=lambda h: _length(town, _point(cell), _point(town.house[h].at)))


def next_door(town: Town, cell: Cell, houses: list[str]) -> list[str]:
    """The nearest house, and one more if it touches this cell: a town with no loops is slow."""
    near = nearest(town, cell, houses)
    return near[:1] + [h for h in near[1:2] if abs(_point(town.house[h].at) - _point(cell)) == 1]


def way_in(town: Town, house: str) -> str | None:
    """The house to join a stranded one to."""
    options = set(reachable(town)) - {house, *neighbours(town, house)}
    return next(iter(nearest(town, town.house[house].at, sorted(options))), None)


def _built_on(town: Town) -> list[Cell]:
    return [house.at for house in town.houses] + [crossroad.at for crossroad in town.crossroads]


def _length(town: Town, start: complex, end: complex) -> float:
    """A path that has to go round something, or through the river, counts as longer."""
    things = [*_built_on(town), *town.river]
    return abs(end - start) + 2 * sum(_lies_on(_point(cell), start, end) for cell in things)


def _lies_on(point: complex, start: complex, end: complex) -> bool:
    if point in (start, end) or start == end:
        return False
    along = (point - start) / (end - start)
    return 0 < along.real < 1 and abs(along.imag * (end - start)) < 0.5


def _point(cell: Cell) -> complex:
    return complex(cell.x, cell.y)
