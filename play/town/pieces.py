"""Where each piece stands on a map, and which paths and crossroads are lit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial

from django.utils.safestring import SafeString

from games.town.content import Town, once_per_town
from games.town.roads import cut_path, roads
from games.town.sight import Sight
from media.templatetags.town_map import bridge, crossroad
from media.town.houses import building_of
from media.town.layout import Layout, Plot, lay_out
from media.town.map.parts import Rect, Spot
from play.town.targets import Target


@dataclass(frozen=True)
class Site:
    """A house on a map, with all of it that never changes."""

    plot: Plot
    #: Where the house itself, its door and its doily are.
    foot: Spot
    door: Spot
    doily: Spot


@dataclass(frozen=True)
class Ground:
    layout: Layout
    sites: dict[str, Site]
    #: (id, cut, lit, tap_me) -> that crossroad's drawing.
    crossroad: Callable[[str, str | None, bool, bool], str]
    #: Closed and open.
    bridges: tuple[str, str]

    @property
    def taps(self) -> list[tuple[str, Rect]]:
        """The lowest row is squeezed by the map's edge, so it takes taps a little past that."""
        taps = [(id_, plot.tap) for id_, plot in self.layout.houses.items()]
        taps += [(id_, table.tap) for id_, table in self.layout.crossroads.items()]
        return [(id_, self._deepened(tap)) for id_, tap in taps]

    def _deepened(self, tap: Rect) -> Rect:
        is_lowest = tap.y + tap.height >= self.layout.height
        return replace(tap, height=tap.height + 18) if is_lowest else tap


@dataclass(frozen=True)
class Resident:
    """What shows who lives in a house: a sign, or the key and the child in the doorway."""

    house: str
    child: str
    sign: Spot
    has_sign: bool
    is_open: bool
    doorway: Spot | None


@dataclass(frozen=True)
class Piece:
    id: str
    spot: Spot
    #: Empty in the forest.
    house: str = ""
    #: The pet that is up, or the child who comes along or waits in its own garden.
    is_marked: bool = False
    has_star: bool = False
    is_away: bool = False


@dataclass(frozen=True)
class Map:
    ground: Ground
    lit_paths: list[str]
    bridge: str
    crossroads: str
    residents: list[Resident]
    children: list[Piece]
    pets: list[Piece]
    targets: list[Target]


@once_per_town
def grounds(town: Town) -> list[Ground]:
    return [_ground(town, layout) for layout in (lay_out(town, "wide"), lay_out(town, "tall"))]


def _ground(town: Town, layout: Layout) -> Ground:
    sites = {}
    for house, plot in layout.houses.items():
        foot = plot.beside(-12j if plot.floats else -4j, 1)
        door = foot.beside(complex(*building_of(town.house[house]).door), 1)
        sites[house] = Site(plot, foot, door, plot.beside(-52j, 0.98))
    bridges = (bridge(layout), bridge(layout, open=True))
    return Ground(layout, sites, cache(partial(crossroad, layout)), bridges)


def maps(town: Town, sight: Sight, targets_on: Callable[[Layout], list[Target]]) -> list[Map]:
    lit = _lit_paths(town, sight)
    passed = {end for path in town.paths if path.id in lit for end in (path.start, path.end)}
    turntables = [
        (id_, cut_path(town, id_, position), id_ in passed, id_ in sight.lit_crossroads)
        for id_, position in sight.crossroads.items()
    ]
    return [
        Map(
            ground=ground,
            lit_paths=sorted(lit),
            bridge=ground.bridges[sight.bridge_open],
            crossroads=SafeString("".join(ground.crossroad(*each) for each in turntables)),
            residents=_residents(sight, ground),
            children=_children(sight, ground.layout),
            pets=_pets(sight, ground.layout),
            targets=targets_on(ground.layout),
        )
        for ground in grounds(town)
    ]


def _lit_paths(town: Town, sight: Sight) -> set[str]:
    if sight.phase != "walk":
        return set()
    ways = roads(town, sight.crossroads, bridge_open=sight.bridge_open)
    by = sight.standing[sight.taking] if sight.taking else sight.here
    legs = [(sight.here, by), *((by, house) for house in sight.lit_houses)]
    return {path for start, end in legs for path in ways.paths_between(start, end)}


def _residents(sight: Sight, ground: Ground) -> list[Resident]:
    return [
        Resident(
            house=house,
            child=child,
            sign=ground.sites[house].plot.sign,
            has_sign=child not in sight.at_home and not sight.options.from_memory,
            is_open=child in sight.opened,
            doorway=ground.sites[house].door if child in sight.at_home else None,
        )
        for child, house in sight.homes.items()
        if child != sight.host
    ]


def _children(sight: Sight, layout: Layout) -> list[Piece]:
    outside: dict[str, list[str]] = {}
    for child in sight.shirts:
        if child in sight.standing and child not in sight.at_home:
            outside.setdefault(sight.standing[child], []).append(child)
    pieces = [
        Piece(child, spot, house, _is_marked(sight, child), child in sight.stars)
        for house, there in outside.items()
        for child, spot in zip(there, layout.houses[house].child_spots(len(there)), strict=True)
    ]
    if layout.clearing:
        in_forest = zip(sight.forest, layout.clearing.children, strict=False)
        pieces += [Piece(child, spot, has_star=child in sight.stars) for child, spot in in_forest]
    return sorted(pieces, key=lambda piece: piece.spot.y)


def _is_marked(sight: Sight, child: str) -> bool:
    is_at_its_house = child != sight.host and sight.homes.get(child) == sight.standing[child]
    return child == sight.taking or (sight.options.from_memory and is_at_its_house)


def _pets(sight: Sight, layout: Layout) -> list[Piece]:
    pieces = [
        Piece(
            pet,
            layout.houses[at].pets[sight.pets[:seat].count(at)],
            at,
            seat == sight.up,
            is_away=seat in sight.away,
        )
        for seat, (pet, at) in enumerate(zip(sight.options.pets, sight.pets, strict=True))
    ]
    return sorted(pieces, key=lambda piece: piece.is_marked)
