"""Checks of the map: houses, crossroads and the paths between them."""

from collections import Counter
from collections.abc import Iterator

from games.packs import limits
from games.packs.problems import Problem, error, warning
from games.town.content import Crossroad, House, Town
from games.town.roads import FAR, roads


def check_houses(town: Town) -> Iterator[Problem]:
    if len(town.houses) < limits.MIN_HOUSES:
        yield error("houses", "too_few_houses", fewest=limits.MIN_HOUSES)
    if town.houses and town.hall not in town.house:
        yield error("hall", "no_hall")
    yield from _looks(town)
    yield from _cells(town)
    yield from _paths(town)
    yield from _reach(town)


def _looks(town: Town) -> Iterator[Problem]:
    features: dict[str, str] = {}
    names: dict[str, str] = {}
    for house in town.houses:
        # A child who can't read knows a house, and its key, only by the feature.
        drawn = house.outline.model_dump_json() if house.outline else house.feature
        if (other := features.setdefault(house.photo or drawn, house.id)) != house.id:
            yield error(f"houses/{house.id}/feature", "same_feature", house=house.id, other=other)
        if not (name := house.name.strip().casefold()):
            yield error(f"houses/{house.id}/name", "house_without_name", house=house.id)
        elif (other := names.setdefault(name, house.id)) != house.id:
            yield warning(f"houses/{house.id}/name", "same_house_name", house=house.id, other=other)


def _cells(town: Town) -> Iterator[Problem]:
    taken: dict[tuple[int, int], str] = {}
    places: list[House | Crossroad] = [*town.houses, *town.crossroads]
    for place in places:
        where = f"{'houses' if isinstance(place, House) else 'crossroads'}/{place.id}"
        if isinstance(place, Crossroad) and place.id in town.house:
            yield error(where, "crossroad_has_house_id", crossroad=place.id)
        elif (other := taken.setdefault((place.at.x, place.at.y), place.id)) != place.id:
            yield error(f"{where}/at", "same_cell", spot=place.id, other=other)


def _paths(town: Town) -> Iterator[Problem]:
    joined: set[frozenset[str]] = set()
    for path in town.paths:
        ends = frozenset((path.start, path.end))
        if len(ends) < 2 or not all(end in town.house or end in town.crossroad for end in ends):
            yield error(f"paths/{path.id}", "loose_path", path=path.id)
        elif ends in joined:
            yield error(f"paths/{path.id}", "double_path", path=path.id)
        joined.add(ends)
    for path in [path for path in town.paths if path.bridge][1:]:
        yield error(f"paths/{path.id}/bridge", "second_bridge", path=path.id)

    arms = Counter(end for path in town.paths for end in {path.start, path.end})
    for crossroad in town.crossroad:
        if arms[crossroad] != 3:
            place = f"crossroads/{crossroad}"
            yield error(place, "crossroad_paths", crossroad=crossroad, count=arms[crossroad])


def _reach(town: Town) -> Iterator[Problem]:
    if town.hall not in town.house:
        return
    closed = roads(town, {}, bridge_open=False).steps[town.hall]
    by_bridge = roads(town, {}, bridge_open=True).steps[town.hall]
    for house in town.house:
        if closed[house] == FAR:
            code = "unreachable_house" if by_bridge[house] == FAR else "only_by_bridge"
            yield error(f"houses/{house}/paths", code, house=house)
