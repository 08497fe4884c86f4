"""Which paths are open, and how many steps lie between houses."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from games.town.content import Crossroad, Town, once_per_town

#: A crossroad joins all three paths at position 0, and cuts one off at each of the others.
POSITIONS = 4
FAR = 99

_Cut = tuple[str | None, ...]
#: From each place: where a path leads, with the place and the path.
_Ways = dict[str, list[tuple[str, tuple[str, str]]]]


@dataclass(frozen=True, slots=True)
class Roads:
    """The town with its crossroads and bridge as they stand."""

    #: steps[a][b], or FAR where no open path leads.
    steps: dict[str, dict[str, int]]
    #: All those steps added up. The less, the better the town is joined.
    spread: int
    _made_of: tuple[Town, _Cut, bool]
    #: Only for the starts that are asked about, as it takes more memory than all the rest.
    _came_by: dict[str, dict[str, tuple[str, str]]] = field(default_factory=dict, compare=False)

    def houses_between(self, start: str, end: str) -> list[str]:
        """The houses on a shortest way, without the start and with the end."""
        houses, came_by = [], self._from(start)
        while end != start:
            if end in self.steps:
                houses.append(end)
            end = came_by[end][0]
        return houses[::-1]

    def paths_between(self, start: str, end: str) -> list[str]:
        paths, came_by = [], self._from(start)
        while end != start:
            end, path = came_by[end]
            paths.append(path)
        return paths[::-1]

    def _from(self, start: str) -> dict[str, tuple[str, str]]:
        if start not in self._came_by:
            ways = _open_ways(*self._made_of)
            self._came_by[start] = _search(ways, start, self.steps[start].copy())
        return self._came_by[start]


def roads(town: Town, positions: Mapping[str, int], *, bridge_open: bool) -> Roads:
    """A crossroad with no position is open."""
    return _map_out(_key_of(town), bridge_open, *positions, *positions.values())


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


@dataclass(frozen=True, eq=False)
class _Key:
    """Stands for a town, which would be slow to hash."""

    town: Town


@once_per_town
def _key_of(town: Town) -> _Key:
    return _Key(town)


# For all towns together. With one for each, a server's memory would grow with every pack played.
@lru_cache(maxsize=2048)
def _map_out(of: _Key, bridge_open: bool, *key: Any) -> Roads:
    """Takes the crossroads and then their positions: a flat key is quickest to find."""
    town, half = of.town, len(key) // 2
    cut = tuple(cut_path(town, *each) for each in zip(key[:half], key[half:], strict=True))
    ways, nowhere, steps = _open_ways(town, cut, bridge_open), dict.fromkeys(town.house, FAR), {}
    for house in nowhere:
        steps[house] = nowhere.copy()
        _search(ways, house, steps[house])
    return Roads(steps, sum(map(sum, map(dict.values, steps.values()))), (town, cut, bridge_open))


def _open_ways(town: Town, cut: _Cut, bridge_open: bool) -> _Ways:
    ways: _Ways = {id_: [] for id_ in (*town.house, *town.crossroad)}
    for path in town.paths:
        is_open = path.id not in cut and (bridge_open or not path.bridge)
        if is_open and path.start in ways and path.end in ways:
            ways[path.start].append((path.end, (path.start, path.id)))
            ways[path.end].append((path.start, (path.end, path.id)))
    return ways


def _search(ways: _Ways, start: str, steps: dict[str, int]) -> dict[str, tuple[str, str]]:
    """Fills in the `steps` to each house, and gives the place and path before each place."""
    steps[start] = 0
    came_by = {start: (start, "")}
    queue = deque([(start, 0)])
    while queue:
        here, so_far = queue.popleft()
        for there, whence in ways[here]:
            if there not in came_by:
                came_by[there] = whence
                # A house is a step and a crossroad is not, so crossroads jump the queue.
                if there in steps:
                    steps[there] = so_far + 1
                    queue.append((there, so_far + 1))
                else:
                    queue.appendleft((there, so_far))
    return came_by
