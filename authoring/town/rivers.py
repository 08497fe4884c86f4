"""Finds the river a course between the houses, and the bridge a place on it."""

from heapq import heappop, heappush
from itertools import combinations, count, pairwise

from authoring.town.straights import SQUARES, fords, passed
from authoring.town.survey import Survey, SurveyedPath


def can_be_pond(land: Survey, square: complex) -> bool:
    """A house that stands there will float."""
    if square in land.standing:
        return land.standing[square] in land.town.house
    return square != land.clearing and not land.trodden[square]


def can_flow(land: Survey, square: complex) -> bool:
    return square not in land.standing and square != land.clearing


def course(land: Survey, stops: list[complex]) -> list[complex] | None:
    """From the first stop by way of the others, over as few paths as it can."""
    if not can_be_pond(land, stops[-1]):
        return None
    river = stops[:1]
    for start, end in pairwise(stops):
        if start != end:
            avoided = [*river, *(stop for stop in stops if stop != end)]
            if not can_flow(land, start) or not (
                reach := _courses(land, start, avoided, end).get(end)
            ):
                return None
            river += reach
    paths = [path for square in river for path in land.trodden[square]]
    return river if len(paths) == len(set(paths)) else None


def with_one_moved(river: list[complex], old: complex, new: complex) -> list[complex]:
    """The stops of a river whose spring, pond or middle is pulled to another square."""
    if old == river[-1]:
        return [*river[:-1][:1], new]
    return [new, river[-1]] if old == river[0] else [river[0], new, river[-1]]


def ponds_from(land: Survey, spring: complex) -> list[complex]:
    """Where a river that starts on this square can end."""
    return [square for square in _courses(land, spring, []) if can_be_pond(land, square)]


def squares_to_pull_to(land: Survey, old: complex) -> list[complex]:
    def works(new: complex) -> bool:
        return new != old and course(land, with_one_moved(land.river, old, new)) is not None

    return list(filter(works, SQUARES))


def crossing_at(land: Survey, square: complex) -> tuple[str, str] | None:
    """The two places that a bridge on this square of the river would join."""
    if square not in land.river[:-1]:
        return None
    if ways := land.through(square):
        return ways[0].ends
    lifted = list(filter(None, [left_behind(land)]))
    open_ = [place for place in land.at if land.has_room(place)]
    pairs = [
        (abs(land.at[a] - land.at[b]), a, b)
        for a, b in combinations(open_, 2)
        if square in passed(land.at[a], land.at[b])
        and land.obstacle(land.at[a], land.at[b], lifted) is None
    ]
    return min(pairs)[1:] if pairs else None


def left_behind(land: Survey) -> SurveyedPath | None:
    """The bridge's path, if it has no use once the bridge has moved. A crossroad needs its own."""
    way = land.bridge
    is_wet = way and fords(way.start, way.end, land.river)
    return way if way and is_wet and {*way.ends} <= land.town.house.keys() else None


def cut_off_by_bridge(land: Survey, way: SurveyedPath) -> list[str]:
    """The houses that no pet could get to, if the bridge moved to this path and were closed."""
    left = land.reached(closed=list(filter(None, [way, left_behind(land)])))
    return [house for house in land.reached() if house not in left]


def _courses(
    land: Survey, start: complex, avoided: list[complex], end: complex | None = None
) -> dict[complex, list[complex]]:
    """For each square that water could get to, the best way there, without the start."""
    order, found = count(), {start: list[complex]()}
    queue = [(0, next(order), start)]
    while queue and end not in found:
        cost, _, here = heappop(queue)
        for there in (here + side for side in (1j, -1j, 1, -1)):
            if there in found or there in avoided or there not in land.trodden:
                continue
            # No path may have two squares in the water.
            wet = (land.trodden[square] for square in (start, *found[here]))
            if all(map(land.trodden[there].isdisjoint, wet)):
                found[there] = [*found[here], there]
                if can_flow(land, there):
                    heappush(queue, (cost + 1 + 3 * len(land.trodden[there]), next(order), there))
    return found
