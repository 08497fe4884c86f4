"""Where on the map a thing may go, and what it would be joined to there."""

from collections.abc import Iterable

from authoring.town.straights import cell_at, fords, passed, square_of
from authoring.town.survey import Survey, SurveyedPath, survey
from games.town.content import Cell, Town

#: The length of a path to a square that touches, even if only at a corner.
_NEXT_DOOR = 1.5


def neighbours(town: Town, place: str) -> list[str]:
    return survey(town).neighbours(place)


def nearest(town: Town, cell: Cell, houses: Iterable[str]) -> list[str]:
    return survey(town).nearest(square_of(cell), houses)


def cell_near(town: Town, houses: list[str]) -> Cell | None:
    """The free cell from which short, clear paths lead to these houses."""
    land = survey(town)
    middle = land.at.get(town.hall or "", 3 + 1j)

    def cost(square: complex) -> tuple[float, float]:
        lengths = sorted(land.length(square, land.at[house]) for house in houses) or [0]
        is_in_the_way = bool(land.through(square))
        is_dead_end = len(lengths) > 1 and lengths[1] > _NEXT_DOOR
        return lengths[0] + 2 * is_in_the_way + 0.7 * is_dead_end, abs(square - middle)

    return cell_at(min(land.free, key=cost)) if land.free else None


def way_in(town: Town, house: str) -> str | None:
    """The house to join a stranded one to."""
    land = survey(town)
    options = [h for h in land.reached() if h != house and h not in land.neighbours(house)]
    return next(iter(land.nearest(land.at[house], options)), None)


def lifted_for(land: Survey, square: complex, place: str) -> list[SurveyedPath]:
    """The paths that must be laid again if a place comes to stand on a square."""
    return [way for way in land.ways if place in way.ends or square in passed(way.start, way.end)]


def ends_for(land: Survey, square: complex, place: str, *, is_house: bool) -> list[str]:
    """What a place is joined to once it stands on a square. It may be a new one.

    It becomes a stop on the path that runs there, and keeps those of its own paths that are clear.
    Then a crossroad makes up its three, and a house tries for two, since dead ends are slow.
    """
    lifted = lifted_for(land, square, place)
    lifted.sort(key=lambda way: place in way.ends)

    def is_clear(end: str) -> bool:
        return end != place and land.obstacle(square, land.at[end], lifted, place) is None

    def length(end: str) -> float:
        return abs(land.at[end] - square) + 3 * fords(square, land.at[end], land.river)

    ends = list(filter(is_clear, dict.fromkeys(end for way in lifted for end in way.ends)))
    wanted = min(len(land.neighbours(place)) or 2, 2) if is_house else 3
    for house in sorted(land.town.house, key=length):
        if len(ends) >= wanted or (is_house and ends and length(house) > _NEXT_DOOR):
            break
        if house not in ends and is_clear(house):
            ends.append(house)
    return ends if is_house else ends[:3]


def squares_for_house(land: Survey) -> list[complex]:
    """A house may float on the pond, as the boat does."""
    return [*land.free, *(pond for pond in land.river[-1:] if pond not in land.standing)]


def squares_for_crossroad(land: Survey, crossroad: str = "") -> list[complex]:
    return [s for s in land.free if len(ends_for(land, s, crossroad, is_house=False)) == 3]


def squares_for_clearing(land: Survey) -> list[complex]:
    return [square for square in land.free if not land.through(square)]


def places_to_join(land: Survey, place: str) -> list[str]:
    if not land.has_room(place):
        return []
    joined = {place, *land.neighbours(place)}
    others = (other for other in land.at if other not in joined and land.has_room(other))
    return [other for other in others if land.is_clear(land.at[place], land.at[other])]
