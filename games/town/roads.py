"""Which paths are open, and how many steps lie between houses (T6, T7)."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from games.town.content import Crossroad, Town, once_per_town

#: A crossroad joins all three paths at position 0, and cuts one off at each of the others.
POSITIONS = 4
FAR = 99

_Positions = tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Roads:
    """The town with its crossroads and bridge as they stand."""

    #: steps[a][b], or FAR where no open path leads.
    steps: dict[str, dict[str, int]]
    #: All those steps added up. The less, the better the town is joined.
    spread: int
    _came_by: dict[str, dict[str, tuple[str, str]]]

    def houses_between(self, start: str, end: str) -> list[str]:
        """The houses on a shortest way, without the start and with the end."""
        return [place for place, _ in self._way(start, end) if place in self.steps]

    def paths_between(self, start: str, end: str) -> list[str]:
        return [path for _, path in self._way(start, end)]

    def _way(self, start: str, end: str) -> list[tuple[str, str]]:
        way = []
        while end != start:
            before, path = self._came_by[start][end]
            way.append((end, path))
            end = before
        return way[::-1]


def roads(town: Town, positions: Mapping[str, int], *, bridge_open: bool) -> Roads:
    """A crossroad with no position is open."""
    return _mapper(town)(tuple(positions.items()), bridge_open)


def cut_path(town: Town, crossroad: str, position: int) -> str | None:
    arms = _arms(town)[crossroad]
    return arms[position - 1] if 0 < position <= len(arms) else None


@once_per_town
def _arms(town: Town) -> dict[str, list[str]]:
    return {crossroad.id: _in_turning_order(town, crossroad) for crossroad in town.crossroads}


def _in_turning_order(town: Town, crossroad: Crossroad) -> list[str]:
    """The blank side of the T begins in the widest gap, and meets the paths as it turns."""
    sign = 1 if crossroad.clockwise else -1
    arms = []
    for path in town.paths:
        if crossroad.id in (path.start, path.end):
            other = path.end if path.start == crossroad.id else path.start
            if place := town.house.get(other) or town.crossroad.get(other):
                angle = math.atan2(place.at.y - crossroad.at.y, place.at.x - crossroad.at.x)
                arms.append((round(math.degrees(sign * angle)) % 360, path.id))
    arms.sort()
    first = max(range(len(arms)), key=lambda i: (arms[i][0] - arms[i - 1][0]) % 360, default=0)
    return [path for _, path in arms[first:] + arms[:first]]


@once_per_town
def _mapper(town: Town) -> Callable[[_Positions, bool], Roads]:
    @lru_cache(maxsize=2048)
    def map_out(positions: _Positions, bridge_open: bool) -> Roads:
        cut = {cut_path(town, crossroad, at) for crossroad, at in positions}
        ways: dict[str, list[tuple[str, str]]] = {id_: [] for id_ in (*town.house, *town.crossroad)}
        for path in town.paths:
            is_open = path.id not in cut and (bridge_open or not path.bridge)
            if is_open and path.start in ways and path.end in ways:
                ways[path.start].append((path.end, path.id))
                ways[path.end].append((path.start, path.id))
        searches = {house: _search(town, ways, house) for house in town.house}
        steps = {a: {b: to.get(b, FAR) for b in town.house} for a, (to, _) in searches.items()}
        spread = sum(sum(row.values()) for row in steps.values())
        return Roads(steps, spread, {house: came_by for house, (_, came_by) in searches.items()})

    return map_out


def _search(
    town: Town, ways: dict[str, list[tuple[str, str]]], start: str
) -> tuple[dict[str, int], dict[str, tuple[str, str]]]:
    houses = town.house
    steps = {start: 0}
    came_by: dict[str, tuple[str, str]] = {}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for there, path in ways[here]:
            if there not in steps:
                came_by[there] = (here, path)
                # A house is a step and a crossroad is not, so crossroads jump the queue.
                if there in houses:
                    steps[there] = steps[here] + 1
                    queue.append(there)
                else:
                    steps[there] = steps[here]
                    queue.appendleft(there)
    return steps, came_by
