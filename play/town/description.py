"""The town in words, for a screen reader."""

from dataclasses import dataclass
from math import dist

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.town.content import House, Town, once_per_town
from games.town.roads import cut_path
from games.town.sight import Sight
from media import art


@dataclass(frozen=True)
class Place:
    """A house or a crossroad."""

    id: str
    name: str
    state: str


def houses(town: Town, sight: Sight) -> dict[str, Place]:
    there: dict[str, list[str]] = {}
    for pet, house in zip(sight.options.pets, sight.pets, strict=True):
        there.setdefault(house, []).append(pet_name(pet))
    for child, house in sight.standing.items():
        there.setdefault(house, []).append(town.child[child].name)
    residents = {house: child for child, house in sight.homes.items()}

    here, lives = _("Here: %(names)s."), _("%(name)s lives here.")

    def state(house: str) -> str:
        sentences = []
        if house in there:
            sentences.append(here % {"names": ", ".join(there[house])})
        if child := residents.get(house):
            sentences.append(lives % {"name": town.child[child].name})
        if child in sight.opened:
            sentences.append(_("The door is open."))
        elif house in sight.keys:
            sentences.append(_("We have the key."))
        if along := sight.lit_houses.get(house):
            sentences.append(_("%(name)s would come along.") % {"name": town.child[along].name})
        return " ".join(sentences)

    return {house.id: Place(house.id, house.name, state(house.id)) for house in town.houses}


def crossroads(town: Town, sight: Sight) -> dict[str, Place]:
    return {
        id_: Place(
            id_,
            _("Crossroad %(number)d, by %(house)s") % {"number": number, "house": near.name},
            _closed_way(town, id_, cut_path(town, id_, sight.crossroads[id_])),
        )
        for number, (id_, near) in enumerate(nearest_houses(town).items(), start=1)
    }


def elsewhere(town: Town, sight: Sight) -> list[str]:
    sentences = []
    if sight.forest:
        names = ", ".join(town.child[child].name for child in sight.forest)
        sentences.append(_("In the forest: %(names)s.") % {"names": names})
    if sight.stars:
        names = ", ".join(town.child[child].name for child in sight.stars)
        sentences.append(_("With a magic star: %(names)s.") % {"names": names})
    if any(path.bridge for path in town.paths):
        is_open = sight.bridge_open
        sentences.append(_("The bridge is open.") if is_open else _("The bridge is closed."))
    return sentences


def pet_name(pet: str) -> str:
    return capfirst(art.label(f"pets/{pet}"))


@once_per_town
def nearest_houses(town: Town) -> dict[str, House]:
    """Off the map, a crossroad is known by a house near it that no other crossroad has taken."""
    free, nearest = list(town.houses), {}
    for crossroad in town.crossroads:
        here = (crossroad.at.x, crossroad.at.y)
        number = min((dist(here, (h.at.x, h.at.y)), n) for n, h in enumerate(free))[1]
        nearest[crossroad.id] = free.pop(number) if len(free) > 1 else free[0]
    return nearest


def _closed_way(town: Town, crossroad: str, cut: str | None) -> str:
    path = next((path for path in town.paths if path.id == cut), None)
    if path is None:
        return _("All ways are open.")
    if house := town.house.get(path.end if path.start == crossroad else path.start):
        return _("The way to %(house)s is closed.") % {"house": house.name}
    return _("The way to the next crossroad is closed.")
