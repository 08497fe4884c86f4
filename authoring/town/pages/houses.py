"""The page of the map: its houses, or its crossroads."""

from itertools import product
from typing import Any

from django.http import QueryDict

from authoring.town import ground, pictures
from authoring.town.locating import locate
from authoring.town.names import crossroad_name, place_name
from authoring.town.pictures import Option
from games.town.content import COLUMNS, ROWS, Cell, Crossroad, House, Path, Town
from games.town.looks import FEATURES
from media import art
from media.town.layout import lay_out


def houses_page(town: Town, query: QueryDict) -> dict[str, Any]:
    item, spots = query.get("item", ""), ground.places(town)
    place: House | Crossroad | None
    if query.get("view") == "crossroads":
        place = town.crossroad.get(item)
        names = [(each, crossroad_name(town, each)) for each in town.crossroad]
    else:
        place = town.house.get(item)
        names = [(each, place_name(town, each)) for each in town.house]
    page: dict[str, Any] = {
        "rows": [
            {"id": each, "name": name, "picture": pictures.place_picture(town, each)}
            for each, name in names
        ],
        "strays": [path for path in town.paths if not {path.start, path.end} & spots.keys()],
        "taps": _taps(town),
        "lit": [path.id for path in town.paths if place and place.id in (path.start, path.end)],
        "open": place,
    }
    if place is None:
        return page
    joined = {place.id, *ground.neighbours(town, place.id)}
    return page | {
        "open_place": f"{'houses' if isinstance(place, House) else 'crossroads'}/{place.id}",
        "open_name": place_name(town, place.id),
        "feature_fields": {"house": place.id},
        "features": _features(town, place) if isinstance(place, House) else [],
        "paths": [_path(town, p, place.id) for p in town.paths if place.id in (p.start, p.end)],
        "ends": [
            (end, place_name(town, end))
            for end in (*town.house, *town.crossroad)
            if end not in joined and _has_room(town, end) and _has_room(town, place.id)
        ],
        "squares": _squares(town, place),
        "lines": [
            (spots[path.start].at, spots[path.end].at, place.id in (path.start, path.end))
            for path in town.paths
            if path.start in spots and path.end in spots
        ],
    }


def _place(town: Town, place: str) -> str:
    return f"{'houses' if place in town.house else 'crossroads'}/{place}"


def _has_room(town: Town, place: str) -> bool:
    """A fourth path at a crossroad would only be a fault."""
    return place in town.house or len(ground.neighbours(town, place)) < 3


def _number(town: Town, place: str) -> int | None:
    """Crossroads have no names, so they are numbered."""
    return None if place in town.house else list(town.crossroad).index(place) + 1


def _taps(town: Town) -> list[dict[str, Any]]:
    layout = lay_out(town, "wide")
    rects = {id_: table.tap for id_, table in layout.crossroads.items()}
    houses = {id_: plot.tap for id_, plot in layout.houses.items()}
    return [
        {
            "rect": rect,
            "name": place_name(town, place),
            "spot": locate(town, _place(town, place)),
            "number": _number(town, place),
        }
        for place, rect in (houses | rects).items()
    ]


def _features(town: Town, house: House) -> list[Option]:
    taken = {other.feature: place_name(town, other.id) for other in town.houses if other != house}
    return [
        Option(
            feature,
            art.label(f"houses/{feature}"),
            pictures.drawing(f"houses/{feature}"),
            is_chosen=feature == house.feature,
            taken_by=taken.get(feature, ""),
        )
        for feature in FEATURES
    ]


def _path(town: Town, path: Path, start: str) -> dict[str, Any]:
    end = path.end if path.start == start else path.start
    return {
        "id": path.id,
        "bridge": path.bridge,
        "name": place_name(town, end),
        "picture": pictures.place_picture(town, end),
    }


def _squares(town: Town, moving: House | Crossroad) -> list[dict[str, Any]]:
    standing = {place.at: place.id for place in (*town.crossroads, *town.houses, moving)}
    targets = ground.cells_for(town, moving.id)
    squares = []
    for y, x in product(range(ROWS), range(COLUMNS)):
        cell = Cell(x=x, y=y)
        square: dict[str, Any] = {
            "cell": cell,
            "is_free": cell in targets,
            "is_water": cell in town.river,
            "is_forest": cell == town.clearing,
        }
        if place := standing.get(cell):
            square |= {
                "id": place,
                "name": place_name(town, place),
                "picture": pictures.place_picture(town, place),
                "spot": locate(town, f"{_place(town, place)}/at"),
                "number": _number(town, place),
            }
        squares.append(square)
    return squares
