"""The tools of the map's editor, each with the places where it can be used."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext, pgettext

from authoring.town import ground, rivers
from authoring.town.straights import SQUARES
from authoring.town.survey import Survey
from games.packs import limits


@dataclass(frozen=True)
class _Tool:
    key: str
    label: str
    drawing: str
    #: What to do with it, and what to do after the first of two taps.
    help: str
    then: str = ""
    job: str = ""
    #: The squares and paths to mark.
    goes: str = ""


def keys(squares: Iterable[complex]) -> str:
    return " ".join(f"{square.real:.0f},{square.imag:.0f}" for square in squares)


def job(operation: str, **fields: str) -> str:
    return json.dumps({"do": operation, **fields})


def places_for_bridge(land: Survey) -> str:
    spare = [way for way in land.ways if not rivers.cut_off_by_bridge(land, way)]
    squares = [s for s in land.river if rivers.crossing_at(land, s)]
    squares = [s for s in squares if all(way in spare for way in land.through(s)[:1])]
    return " ".join([keys(squares), *(f"paths/{way.path.id}" for way in spare)])


def tools(land: Survey, for_bridge: str) -> list[_Tool]:
    town = land.town
    for_house = ground.squares_for_house(land) * (len(town.houses) < limits.MAX_HOUSES)
    has_room = len(town.houses) >= 3 and len(town.crossroads) < limits.MAX_CROSSROADS
    return [
        _Tool(
            "move",
            pgettext("map tool", "Move"),
            "things/glove",
            gettext("Drag something, or tap it and then tap where it should go."),
            gettext("Where should it go? Choose a marked place."),
        ),
        _Tool(
            "path",
            pgettext("map tool", "Path"),
            "icons/footsteps",
            gettext("Drag from one house or crossroad to another, or tap one and then the other."),
            gettext("Where should the path lead? Choose a marked place."),
            job("add_path"),
            keys(land.at[place] for place in land.at if land.has_room(place)),
        ),
        _Tool(
            "house",
            pgettext("map tool", "House"),
            "houses/toadstool",
            gettext("Choose a marked square for the new house."),
            job=job("add_house"),
            goes=keys(for_house),
        ),
        _Tool(
            "crossroad",
            pgettext("map tool", "Crossroad"),
            "things/crossroad",
            gettext(
                "Choose a marked square for a new crossroad with three paths, or choose a"
                " crossroad to change which way it turns."
            ),
            job=job("add_crossroad"),
            goes=keys(ground.squares_for_crossroad(land) * has_room),
        ),
        _Tool(
            "bridge",
            pgettext("map tool", "Bridge"),
            "things/bridge-raised",
            gettext("Choose a marked place for the bridge. It starts closed, and magic opens it."),
            job=job("place_bridge"),
            goes=for_bridge,
        ),
        _Tool(
            "river",
            pgettext("map tool", "River"),
            "things/pond",
            gettext(
                "Drag from where the river starts to where it ends, or tap one and then the other."
            ),
            gettext("Where should the river end in its pond? Choose a marked square."),
            job("draw_river"),
            keys(square for square in SQUARES if rivers.can_flow(land, square)),
        ),
        _Tool(
            "clearing",
            pgettext("map tool", "Forest"),
            "things/pine",
            gettext("Choose a marked square for the forest clearing."),
            job=job("place_clearing"),
            goes=keys(ground.squares_for_clearing(land)),
        ),
        _Tool(
            "remove",
            pgettext("map tool", "Delete"),
            "icons/bin",
            gettext("Tap what should go. For a path, tap its cross."),
        ),
    ]
