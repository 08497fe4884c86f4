"""Where each piece stands on a map, and which houses, paths and crossroads are lit."""

from dataclasses import dataclass

from games.town.content import Town
from games.town.roads import cut_path, roads
from games.town.sight import Sight
from media.town.dolls import Doll
from media.town.layout import Form, Layout, Plot, lay_out
from media.town.map.parts import Spot


@dataclass(frozen=True)
class Yard:
    plot: Plot
    name: str
    is_lit: bool
    #: The child in the doorway, and whether the key lies on the house.
    at_home: Doll | None
    is_open: bool
    #: Whose small card is on it.
    sign: str | None


@dataclass(frozen=True)
class Piece:
    id: str
    spot: Spot
    #: The pet that is up, or the child who comes along or waits in its own garden.
    is_marked: bool = False


@dataclass(frozen=True)
class Turntable:
    id: str
    cut: str | None
    is_on_the_way: bool
    is_lit: bool


@dataclass(frozen=True)
class Map:
    layout: Layout
    yards: list[Yard]
    turntables: list[Turntable]
    lit_paths: set[str]
    children: list[Piece]
    pets: list[Piece]


def map_for(town: Town, sight: Sight, dolls: dict[str, Doll], form: Form) -> Map:
    layout, lit_paths = lay_out(town, form), _lit_paths(town, sight)
    passed = {end for p in town.paths if p.id in lit_paths for end in (p.start, p.end)}
    residents = {house: child for child, house in sight.homes.items() if child != sight.host}
    yards = [
        Yard(
            plot=plot,
            name=town.house[house].name,
            is_lit=house in sight.lit_houses,
            at_home=dolls[child] if (child := residents.get(house)) in sight.at_home else None,
            is_open=child in sight.opened,
            sign=None if child in sight.at_home or sight.options.from_memory else child,
        )
        for house, plot in layout.houses.items()
    ]
    turntables = [
        Turntable(id_, cut_path(town, id_, position), id_ in passed, id_ in sight.lit_crossroads)
        for id_, position in sight.crossroads.items()
    ]
    return Map(layout, yards, turntables, lit_paths, _children(sight, layout), _pets(sight, layout))


def _lit_paths(town: Town, sight: Sight) -> set[str]:
    if sight.phase != "walk":
        return set()
    ways = roads(town, sight.crossroads, bridge_open=sight.bridge_open)
    by = sight.standing[sight.taking] if sight.taking else sight.here
    legs = [(sight.here, by), *((by, house) for house in sight.lit_houses)]
    return {path for start, end in legs for path in ways.paths_between(start, end)}


def _children(sight: Sight, layout: Layout) -> list[Piece]:
    pieces = []
    for house, plot in layout.houses.items():
        there = [c for c in sight.shirts if sight.standing.get(c) == house]
        outside = [child for child in there if child not in sight.at_home]
        pieces += [
            Piece(child, spot, child == sight.taking or _in_garden(sight, child))
            for child, spot in zip(outside, plot.child_spots(len(outside)), strict=True)
        ]
    if layout.clearing:
        pieces += map(Piece, sight.forest, layout.clearing.children)
    return sorted(pieces, key=lambda piece: piece.spot.y)


def _in_garden(sight: Sight, child: str) -> bool:
    is_at_its_house = sight.homes.get(child) == sight.standing[child]
    return sight.options.from_memory and is_at_its_house and child != sight.host


def _pets(sight: Sight, layout: Layout) -> list[Piece]:
    pieces = [
        Piece(pet, layout.houses[house].pets[sight.pets[:seat].count(house)], seat == sight.up)
        for seat, (pet, house) in enumerate(zip(sight.options.pets, sight.pets, strict=True))
    ]
    return sorted(pieces, key=lambda piece: piece.is_marked)
