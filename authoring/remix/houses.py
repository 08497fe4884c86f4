"""Takes houses from another town. Each gets the best free place on the map, and its paths."""

from django.utils.translation import gettext

from authoring.remix.offers import OfferedPart, Taken
from authoring.town import map_words
from authoring.town.names import place_name
from authoring.town.operations.houses import build
from authoring.town.rewriting import Rewrite
from games.town.content import House, Town


def offers(hers: Town, other: Town) -> list[OfferedPart]:
    """Children know a house by its look alone, so a town can't have one look twice."""
    if not (hers.has_board and other.has_board):
        return []
    looks = set(map(_look, hers.houses))
    names = {house.name.strip().casefold() for house in hers.houses}
    found = []
    for house in other.houses:
        why_not = gettext("Your town has this look") if _look(house) in looks else ""
        is_known = house.name.strip().casefold() in names
        found.append(OfferedPart(house.id, place_name(other, house.id), is_known, why_not))
    return found


def take(hers: Town, other: Town, wanted: list[str], _extra: bool) -> Taken:
    edit, ids = Rewrite(hers), {}
    # The first house of an empty town becomes its hall.
    for old in sorted(wanted, key=lambda house: house != other.hall):
        ids[old] = build(edit, None)
        look = other.house[old].model_dump(mode="json", exclude={"id", "at", "key_holder"})
        edit.part("houses", ids[old]).update(look, name=place_name(other, old))
    is_one = len(ids) == 1
    notice = map_words.arrival(edit, ids[wanted[0]]) if is_one else map_words.side_effects(edit)
    return Taken(edit.data, ids, notice)


def _look(house: House) -> str:
    return house.photo or (house.outline.model_dump_json() if house.outline else house.feature)
