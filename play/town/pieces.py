"""Who stands where. Each function draws its layer for the wide and for the tall map."""

from functools import lru_cache
from operator import itemgetter

from django.utils.safestring import SafeString

from games.town.sight import Sight
from media.town.map.parts import Spot
from play.fragments import joined
from play.town.grounds import Ground, grounds
from play.town.scene import Scene, drawn_from

#: A piece's drawing, after how far down the map it stands.
_Placed = tuple[float, SafeString]


@drawn_from("homes", "host", "at_home", "opened")
def residents(scene: Scene, sight: Sight, *, from_memory: bool) -> list[SafeString]:
    """What shows who lives in a house: a sign, or the key and the child in the doorway."""
    homes = [
        (house, child, child in sight.at_home, child in sight.opened, from_memory)
        for child, house in sight.homes.items()
        if child != sight.host
    ]
    return [joined([_resident(scene, on, *each) for each in homes]) for on in grounds(scene.town)]


@lru_cache(maxsize=4096)
def _resident(
    scene: Scene, on: Ground, house: str, child: str, is_in: bool, is_open: bool, from_memory: bool
) -> SafeString:
    site, has_sign = on.sites[house], not is_in and not from_memory
    blank = scene.part("map/_resident.svg", is_in=is_in, is_open=is_open, has_sign=has_sign)
    return blank.filled(house=house, child=child, door=_at(site.door), sign=_at(site.sign))


@drawn_from("shirts", "standing", "at_home", "forest", "stars", "taking", "homes", "host")
def children(scene: Scene, sight: Sight, *, from_memory: bool) -> list[SafeString]:
    yards: dict[str, list[tuple[str, bool, bool]]] = {}
    for child in sight.shirts:
        if (house := sight.standing.get(child)) and child not in sight.at_home:
            waits = from_memory and child != sight.host and sight.homes.get(child) == house
            is_marked = waits or child == sight.taking
            yards.setdefault(house, []).append((child, is_marked, child in sight.stars))
    yards[""] = [(child, False, child in sight.stars) for child in sight.forest]
    layers = []
    for on in grounds(scene.town):
        placed = [each for at, there in yards.items() for each in _yard(scene, on, at, *there)]
        layers.append(joined([drawn for _, drawn in sorted(placed, key=itemgetter(0))]))
    return layers


@lru_cache(maxsize=4096)
def _yard(scene: Scene, on: Ground, house: str, *there: tuple[str, bool, bool]) -> list[_Placed]:
    """With no house, it is the forest. A child is marked if it comes along or waits at home."""
    if house:
        spots = on.layout.houses[house].child_spots(len(there))
    else:
        spots = list(on.layout.clearing.children) if on.layout.clearing else []
    placed = []
    for (child, is_marked, has_star), spot in zip(there, spots, strict=False):
        blank = scene.part("map/_child.svg", is_marked=is_marked, has_star=has_star)
        placed.append((spot.y, blank.filled(child=child, house=house, at=_at(spot))))
    return placed


def pets(scene: Scene, sight: Sight) -> list[SafeString]:
    """The pet that is up stands in front."""
    standing = [
        (pet, at, sight.pets[:seat].count(at), seat == sight.up, seat in sight.away)
        for seat, (pet, at) in enumerate(zip(sight.options.pets, sight.pets, strict=True))
    ]
    standing.append(standing.pop(sight.up))
    return [joined([_pet(scene, on, *each) for each in standing]) for on in grounds(scene.town)]


@lru_cache(maxsize=4096)
def _pet(
    scene: Scene, on: Ground, pet: str, house: str, place: int, is_up: bool, is_away: bool
) -> SafeString:
    blank = scene.part("map/_pet.svg", pet=pet, is_up=is_up, is_away=is_away)
    return blank.filled(at=_at(on.layout.houses[house].pets[place]))


def _at(spot: Spot) -> str:
    return f"translate({int(spot.x)} {int(spot.y)}) scale({spot.scale})"
