"""The page of the map: its editor, and its houses or its crossroads."""

from typing import Any

from django.http import QueryDict

from authoring.town import ground, pictures
from authoring.town.names import crossroad_name, place_name
from authoring.town.pages.map_editor import map_editor
from authoring.town.survey import survey
from games.packs.limits import MAX_HOUSES, MIN_HOUSES
from games.town.content import Crossroad, House, Path, Town


def houses_page(town: Town, query: QueryDict) -> dict[str, Any]:
    open_id, land = query.get("open", ""), survey(town)
    place: House | Crossroad | None
    if query.get("view") == "crossroads":
        place = town.crossroad.get(open_id)
        names = [(each, crossroad_name(town, each)) for each in town.crossroad]
    else:
        place = town.house.get(open_id)
        names = [(each, place_name(town, each)) for each in town.house]
    page: dict[str, Any] = map_editor(town) | {
        # The open one comes first, so that it is right below the map.
        "rows": [
            {"id": each, "name": name, "picture": pictures.place_picture(town, each)}
            for each, name in sorted(names, key=lambda row: row[0] != open_id)
        ],
        "sizes": range(MIN_HOUSES, MAX_HOUSES + 1),
        "strays": [path for path in town.paths if not {path.start, path.end} & land.at.keys()],
        "lit": [path.id for path in town.paths if place and place.id in (path.start, path.end)],
        "open": place,
    }
    if place is None:
        return page
    return page | {
        "open_place": f"{'houses' if isinstance(place, House) else 'crossroads'}/{place.id}",
        "open_name": place_name(town, place.id),
        "paths": [_path(town, p, place.id) for p in town.paths if place.id in (p.start, p.end)],
        "ends": [(end, place_name(town, end)) for end in ground.places_to_join(land, place.id)],
    }


def _path(town: Town, path: Path, start: str) -> dict[str, Any]:
    end = path.end if path.start == start else path.start
    return {
        "id": path.id,
        "bridge": path.bridge,
        "name": place_name(town, end),
        "picture": pictures.place_picture(town, end),
    }
