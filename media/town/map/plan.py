"""The first step: what is on the map, what is joined to what, and where it is on the wide map."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations, pairwise, product
from math import inf
from typing import Literal, NamedTuple

from games.town.content import COLUMNS, ROWS, Cell, Path, Town
from games.town.roads import cut_path

_Kind = Literal["house", "crossroad", "clearing", "pond", "river", "bridge"]
_WIDE = complex(1024, 500)
#: A square of the whole grid, as the editor sees it.
_SQUARE = complex(146, 150)


class Site(NamedTuple):
    """Anything with a place. A house and a crossroad may share an id in a draft."""

    kind: _Kind
    id: str = ""


@dataclass(frozen=True)
class Connection:
    id: str
    start: Site
    end: Site
    is_bridge: bool
    #: Where it crosses the river, if it is a bridge and the river is on its way.
    over: Site | None

    def next_from(self, end: Site) -> Site:
        return self.over or (self.end if end == self.start else self.start)


@dataclass
class MapPlan:
    size: complex = _WIDE
    scale: float = 1
    #: The point on the ground that paths lead to.
    at: dict[Site, complex] = field(default_factory=dict)
    links: list[Connection] = field(default_factory=list)
    #: From the spring to the pond, or to the house that floats on it.
    river: list[Site] = field(default_factory=list)
    #: For each crossroad with three paths, the turn from its pathless side to each path's side.
    turns: dict[Site, dict[Connection, complex]] = field(default_factory=dict)

    def links_at(self, site: Site) -> list[Connection]:
        return [link for link in self.links if site in (link.start, link.end)]

    def body(self, site: Site) -> tuple[complex, float]:
        """The middle and the radius of what is drawn there."""
        rise, radius = {
            "house": (52, 68),
            "crossroad": (0, 36),
            "clearing": (44, 84),
            "pond": (42, 86),
            "river": (0, 30),
            "bridge": (0, 54),
        }[site.kind]
        if site.kind == "house" and site in self.river:
            radius = 82
        return self.at[site] - 1j * rise * self.scale, radius * self.scale


def grid_plan(content: Town) -> MapPlan:
    """Every square in its own place, so that moving one thing moves nothing else."""
    plan, cells = _joined(content)
    plan.size, plan.scale = complex(_SQUARE.real * COLUMNS, _SQUARE.imag * ROWS), 0.8
    for site, cell in cells.items():
        corner = complex(cell.real * _SQUARE.real, cell.imag * _SQUARE.imag)
        plan.at[site] = corner + _SQUARE / 2 + 44j
    plan.turns = _turns(content, plan)
    return plan


def wide_plan(content: Town) -> MapPlan:
    plan, cells = _joined(content)
    cells = _collapsed(cells)
    roomy = [cell for site, cell in cells.items() if site.kind not in ("crossroad", "river")]
    xs, width = _spread((c.real for c in cells.values()), {c.real for c in roomy}, _WIDE.real - 16)
    ys, height = _spread((c.imag for c in cells.values()), {c.imag for c in roomy}, _WIDE.imag - 16)
    middles = {site: complex(xs[cell.real], ys[cell.imag]) for site, cell in cells.items()}
    # A house may outgrow its row where nothing stands above or below it.
    most = min(1.4, width / 150, height / 134)
    plan.scale = round(min(most, max(height / 170, _room(middles))), 2)
    for site, middle in middles.items():
        plan.at[site] = middle + 8 + _lean(site, cells) * min(width * 0.3, 44) + 50j * plan.scale
    plan.turns = _turns(content, plan)
    return plan


def _joined(content: Town) -> tuple[MapPlan, dict[Site, complex]]:
    """A plan on which nothing has a place yet, and the cell of each of its sites."""
    cells, river = _cells(content)
    plan = MapPlan(river=river)
    links = [_link(path, cells, river) for path in content.paths]
    plan.links = [link for link in links if link]
    bridged = {Site("river", link.over.id): link.over for link in plan.links if link.over}
    plan.river = [bridged.get(site, site) for site in river]
    return plan, {bridged.get(site, site): cell for site, cell in cells.items()}


def _room(middles: dict[Site, complex]) -> float:
    """The largest scale at which nothing touches its neighbour."""
    solid = [middle for site, middle in middles.items() if site.kind != "river"]
    gaps = (a - b for a, b in combinations(solid, 2))
    return min((max(abs(gap.real) / 100, abs(gap.imag) / 170) for gap in gaps), default=2)


def _lean(site: Site, cells: dict[Site, complex]) -> int:
    """A house leans away from its neighbour into an empty cell, so the path between them shows."""
    if site.kind != "house":
        return 0
    kinds = {cell: other.kind for other, cell in cells.items()}
    columns = {cell.real for cell in kinds}
    for way in (-1, 1):
        gap = cells[site] + way
        if kinds.get(cells[site] - way) == "house" and gap.real in columns and gap not in kinds:
            return way
    return 0


def _turns(content: Town, plan: MapPlan) -> dict[Site, dict[Connection, complex]]:
    """Each quarter turn of the T must cut off the path that the rules say is next."""
    turns = {}
    for crossroad in content.crossroads:
        site, quarter = Site("crossroad", crossroad.id), 1j if crossroad.clockwise else -1j
        links = {link.id: link for link in plan.links_at(site)}
        order = [cut_path(content, crossroad.id, position) or "" for position in (1, 2, 3)]
        if len(links) == 3 and set(order) == set(links):
            turns[site] = {links[path]: quarter**step for step, path in enumerate(order, 1)}
    return turns


def _cells(content: Town) -> tuple[dict[Site, complex], list[Site]]:
    """A cell for everything. What finds its own cell taken gets the nearest free one."""
    wanted = [(Site("house", house.id), house.at) for house in content.houses]
    wanted += [(Site("crossroad", crossroad.id), crossroad.at) for crossroad in content.crossroads]
    if content.clearing:
        wanted.append((Site("clearing"), content.clearing))
    mouth = None
    if content.river:
        afloat = (Site("house", h.id) for h in content.houses if h.at == content.river[-1])
        mouth = next(afloat, Site("pond"))
        if mouth.kind == "pond":
            wanted.append((mouth, content.river[-1]))

    free = [complex(x, y) for x, y in product(range(COLUMNS), range(ROWS))]
    cells: dict[Site, complex] = {}
    for site, cell in wanted:
        if _point(cell) in free:
            free.remove(_point(cell))
            cells[site] = _point(cell)
    for site, cell in wanted:
        if site not in cells and free:
            cells[site] = min(free, key=lambda other: abs(other - _point(cell)))
            free.remove(cells[site])
    if mouth is None or mouth not in cells:
        return cells, []

    river = []
    for number, cell in enumerate(content.river[:-1]):
        if _point(cell) in free:
            free.remove(_point(cell))
            river.append(Site("river", str(number)))
            cells[river[-1]] = _point(cell)
    return cells, [*river, mouth]


def _collapsed(cells: dict[Site, complex]) -> dict[Site, complex]:
    """The same cells, without the columns and rows that nothing is in."""
    columns = sorted({cell.real for cell in cells.values()})
    rows = sorted({cell.imag for cell in cells.values()})
    return {s: complex(columns.index(c.real), rows.index(c.imag)) for s, c in cells.items()}


def _link(path: Path, cells: dict[Site, complex], river: list[Site]) -> Connection | None:
    def find(part: str) -> Site | None:
        return next((s for s in (Site("house", part), Site("crossroad", part)) if s in cells), None)

    start, end = find(path.start), find(path.end)
    if start is None or end is None or start == end:
        return None

    def aside(site: Site) -> float:
        run = cells[end] - cells[start]
        along = (cells[site] - cells[start]) / run
        return abs(along.imag * run) if 0 < along.real < 1 else inf

    nearest = min(river[:-1], key=aside, default=None) if path.bridge else None
    over = Site("bridge", nearest.id) if nearest and aside(nearest) < 0.5 else None
    return Connection(path.id, start, end, path.bridge, over)


def _spread(
    used: Iterable[float], roomy: set[float], length: float
) -> tuple[dict[float, float], float]:
    """The middle of each column or row in use, and the breadth of one that holds a house."""
    lines = sorted(set(used))
    edges = [0.0]
    for line in lines:
        edges.append(edges[-1] + (1 if line in roomy else 0.65))
    unit = length / max(edges[-1], 1)
    middles = [(before + after) / 2 * unit for before, after in pairwise(edges)]
    return dict(zip(lines, middles, strict=True)), unit


def _point(cell: Cell) -> complex:
    return complex(cell.x, cell.y)
