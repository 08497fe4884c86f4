"""What the map's editor is given: its tools, and for each square what can be done from there."""

from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext

from authoring.plugin import Spot
from authoring.town import ground, map_words, rivers
from authoring.town.locating import locate
from authoring.town.names import place_name
from authoring.town.pages.map_tools import job, keys, places_for_bridge, tools
from authoring.town.straights import SQUARES
from authoring.town.survey import Survey, survey
from games.town.content import Town
from media.town.layout import Layout, whole_grid
from media.town.words import listed


@dataclass(frozen=True)
class _Handle:
    """A square, or the middle of a path. Jobs are JSON, to which the script adds the target."""

    key: str
    name: str
    label: str
    move: str = ""
    goes: str = ""
    remove: str = ""
    #: For a house or a crossroad.
    place: str = ""
    joins: str = ""
    spot: Spot | None = None
    number: int | None = None
    turn: str = ""
    #: For a path.
    at: tuple[float, float] = (0, 0)
    bridge: str = ""


def map_editor(town: Town) -> dict[str, Any]:
    land, layout = survey(town), whole_grid(town)
    for_bridge = places_for_bridge(land)
    return {
        "grid": layout,
        "tools": tools(land, for_bridge),
        "squares": [_square(land, square) for square in SQUARES],
        "handles": _paths(land, layout, for_bridge),
    }


def _square(land: Survey, square: complex) -> _Handle:
    def handle(name: str, **more: Any) -> _Handle:
        words = map_words.position(square) | {"name": name}
        label = gettext("%(name)s, column %(column)d, row %(row)d") % words
        return _Handle(keys([square]), name, label, **more)

    if place := land.standing.get(square):
        return _place(land, handle(place_name(land.town, place), place=place))
    if square == land.clearing:
        return handle(
            gettext("the forest clearing"),
            move=job("place_clearing"),
            goes=keys(ground.squares_for_clearing(land)),
            remove=job("delete_clearing"),
        )
    # Joins are, for a square with no place on it, the ponds of a river that starts there.
    ponds = keys(rivers.ponds_from(land, square))
    if square not in land.river:
        return handle(gettext("meadow"), joins=ponds)
    return handle(
        gettext("the pond") if square == land.river[-1] else gettext("the river"),
        move=job("move_river"),
        goes=keys(rivers.squares_to_pull_to(land, square)),
        joins=ponds,
        remove=job("delete_river"),
    )


def _place(land: Survey, handle: _Handle) -> _Handle:
    town, place = land.town, handle.place
    if joined := [place_name(town, other) for other in land.neighbours(place)]:
        words = gettext("Paths lead to %(places)s.") % {"places": listed(joined)}
        handle = replace(handle, label=f"{handle.label}. {words}")
    is_house = place in town.house
    spot = locate(town, f"{'houses' if is_house else 'crossroads'}/{place}")
    handle = replace(
        handle,
        move=job("move_place", place=place),
        joins=keys(land.at[other] for other in ground.places_to_join(land, place)),
        spot=replace(spot, place=""),
    )
    if is_house:
        goes = keys(ground.squares_for_house(land))
        return replace(handle, goes=goes, remove=job("delete_house", house=place))
    return replace(
        handle,
        goes=keys(ground.squares_for_crossroad(land, place)),
        remove=job("delete_crossroad", crossroad=place),
        turn=job("turn_crossroad", crossroad=place),
        number=list(town.crossroad).index(place) + 1,
    )


def _paths(land: Survey, layout: Layout, for_bridge: str) -> list[_Handle]:
    bridges, handles = {bridge.path: bridge for bridge in layout.bridges}, []
    for trail in layout.paths.values():
        key, ends = f"paths/{trail.id}", map_words.ends(land.town, trail.start, trail.end)
        if bridge := bridges.get(trail.id):
            name = gettext("the bridge between %(start)s and %(end)s") % ends
            remove = job("set_bridge", path=trail.id, bridge="")
            at = (bridge.x, bridge.y)
            handles.append(_Handle(key, name, name, job("place_bridge"), for_bridge, remove, at=at))
        else:
            name = gettext("the path from %(start)s to %(end)s") % ends
            remove = job("delete_path", path=trail.id)
            put = job("set_bridge", path=trail.id, bridge="yes")
            middle = trail.points[len(trail.points) // 2]
            handles.append(_Handle(key, name, name, remove=remove, at=middle, bridge=put))
    return handles
