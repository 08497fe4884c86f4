"""The town in words, for a screen reader."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.town.content import House, Town, once_per_town
from games.town.roads import cut_path
from games.town.sight import Sight
from play.fragments import joined
from play.pets import pet_name
from play.town.scene import Scene, drawn_from


def description(scene: Scene, sight: Sight) -> SafeString:
    there: dict[str, tuple[str, ...]] = {}
    for pet, house in zip(sight.options.pets, sight.pets, strict=True):
        there[house] = (*there.get(house, ()), _pet_in(scene.language, pet))
    children = scene.town.child
    for child, house in sight.standing.items():
        there[house] = (*there.get(house, ()), children[child].name)
    residents = {house: child for child, house in sight.homes.items()}
    described, lit = described_houses(sight), sight.lit_houses
    houses = [
        _house(
            scene,
            id_,
            there.get(id_, ()),
            resident := residents.get(id_),
            resident in sight.opened,
            id_ in sight.keys,
            lit.get(id_),
        )
        for id_ in scene.town.house
        if id_ in described
    ]
    return scene.part("_description.html").filled(
        houses=joined(houses),
        crossroads=joined([_crossroad(scene, *each) for each in sight.crossroads.items()]),
        elsewhere=_elsewhere(scene, sight),
    )


def described_houses(sight: Sight) -> set[str]:
    """Those of which there is something to say."""
    reached = (house for house, along in sight.lit_houses.items() if along)
    return {*sight.pets, *sight.standing.values(), *sight.homes.values(), *sight.keys, *reached}


def crossroad_name(town: Town, crossroad: str) -> str:
    near = nearest_houses(town)
    values = {"number": list(near).index(crossroad) + 1, "house": near[crossroad].name}
    return _("Crossroad %(number)d, by %(house)s") % values


@lru_cache(maxsize=4096)
def _house(
    scene: Scene,
    id_: str,
    there: tuple[str, ...],
    resident: str | None,
    is_open: bool,
    has_key: bool,
    along: str | None,
) -> SafeString:
    def sentences() -> Iterator[str]:
        if there:
            yield _("Here: %(names)s.") % {"names": ", ".join(there)}
        if resident:
            yield _("%(name)s lives here.") % {"name": scene.town.child[resident].name}
        if is_open:
            yield _("The door is open.")
        elif has_key:
            yield _("We have the key.")
        if along:
            yield _("%(name)s would come along.") % {"name": scene.town.child[along].name}

    name = scene.town.house[id_].name
    return scene.part("_place.html").filled(id=id_, name=name, state=" ".join(sentences()))


@lru_cache(maxsize=1024)
def _crossroad(scene: Scene, id_: str, position: int) -> SafeString:
    town = scene.town
    state = _closed_way(town, id_, cut_path(town, id_, position))
    return scene.part("_place.html").filled(id=id_, name=crossroad_name(town, id_), state=state)


@drawn_from("forest", "stars", "bridge_open")
def _elsewhere(scene: Scene, sight: Sight) -> str:
    town, sentences = scene.town, []
    if sight.forest:
        names = ", ".join(town.child[child].name for child in sight.forest)
        sentences.append(_("In the forest: %(names)s.") % {"names": names})
    if sight.stars:
        names = ", ".join(town.child[child].name for child in sight.stars)
        sentences.append(_("With a magic star: %(names)s.") % {"names": names})
    if any(path.bridge for path in town.paths):
        is_open = sight.bridge_open
        sentences.append(_("The bridge is open.") if is_open else _("The bridge is closed."))
    return " ".join(sentences)


@lru_cache
def _pet_in(_language: str, pet: str) -> str:
    return pet_name(pet)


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
