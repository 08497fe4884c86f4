"""Sketches a town on the grid by chance, and judges how well it would look and play."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import combinations, product
from math import inf
from random import Random

from authoring.town.straights import cross, fords, passed

_Way = tuple[complex, complex]
#: Columns and rows. A town takes the first that leaves it some meadow.
_GROUNDS = ((3, 2), (4, 2), (4, 3), (5, 3), (6, 3), (7, 3), (6, 4), (7, 4))
_FEWEST_FOR_A_RIVER = 5


@dataclass
class Sketch:
    clearing: complex
    river: list[complex] = field(default_factory=list)
    houses: list[complex] = field(default_factory=list)
    crossroads: list[complex] = field(default_factory=list)
    #: Without the bridge.
    ways: list[_Way] = field(default_factory=list)
    bridge: _Way | None = None

    def neighbours(self, place: complex) -> list[complex]:
        ways = filter(None, [*self.ways, self.bridge])
        return [b if a == place else a for a, b in ways if place in (a, b)]

    def steps_from(self, start: complex, *, by_crossroads: bool = True) -> dict[complex, int]:
        """To each place that can be reached with the bridge closed."""
        onward = defaultdict(list)
        for a, b in self.ways:
            onward[a].append(b)
            onward[b].append(a)
        steps, queue = {start: 0}, [start]
        while queue:
            here = queue.pop(0)
            for there in (place for place in onward[here] if place not in steps):
                is_step = there not in self.crossroads
                if is_step or by_crossroads:
                    steps[there] = steps[here] + is_step
                    queue.insert(len(queue) * is_step, there)
        return steps

    def walk_from(self, start: complex) -> float:
        """The mean of the steps to all houses."""
        steps = self.steps_from(start)
        return sum(steps.get(house, inf) for house in self.houses) / len(self.houses)

    def faults(self) -> float:
        """Less is better, and a town that can't be played has no end of them."""
        if any(len(self.neighbours(crossroad)) != 3 for crossroad in self.crossroads):
            return inf
        walks = sum(map(self.walk_from, self.houses))
        dead_ends = sum(len(self.neighbours(house)) == 1 for house in self.houses)
        shut_in = sum(len(self.steps_from(h, by_crossroads=False)) == 1 for h in self.houses)
        looks = sum(self._awkwardness(way) - 1 for way in self.ways)
        return 1.5 * walks + 1.5 * dead_ends + shut_in + looks

    def lay_ways(self, chance: Random) -> None:
        """First the crossroads' arms, then what joins all up, and then loops."""
        places = [*self.crossroads, *self.houses]
        near = (way for way in combinations(places, 2) if abs(way[0] - way[1]) < 2.5)
        wished = sorted(near, key=lambda way: self._awkwardness(way) + chance.random() * 0.8)
        for way in wished:
            if way[0] in self.crossroads and self._fits(way):
                self.ways.append(way)
        for least_detour in (inf, 4, 3, 2):
            for a, b in wished:
                has_loops = len(self.ways) >= len(places) + len(self.houses) // 3
                if has_loops and least_detour < 4:
                    return
                if not self._fits((a, b)):
                    continue
                # At last, a way round the crossroads is worth having too.
                steps = self.steps_from(a, by_crossroads=least_detour > 2)
                if steps.get(b, inf) >= least_detour:
                    self.ways.append((a, b))

    def _awkwardness(self, way: _Way) -> float:
        run = way[1] - way[0]
        lower = max(way, key=lambda end: end.imag)
        is_hidden = run == run.imag * 1j and abs(run) == 1 and lower in self.houses
        is_askew = run.real * run.imag != 0 and not set(way).isdisjoint(self.crossroads)
        is_cluster = set(way) <= set(self.crossroads)
        return abs(run) + 1.3 * is_hidden + 0.5 * is_askew + 0.5 * is_cluster

    def _fits(self, way: _Way) -> bool:
        for here, there in (way, way[::-1]):
            others = self.neighbours(here)
            if len(others) >= (3 if here in self.crossroads else 4):
                return False
            # Two paths that leave side by side are hard to tell apart.
            sharpest = 0.5 if here in self.crossroads else 0.75
            turns = ((other - here) / (there - here) for other in others)
            if any(turn.real > sharpest * abs(turn) for turn in turns):
                return False
        return (
            passed(*way).isdisjoint([*self.houses, *self.crossroads, self.clearing])
            and not fords(*way, self.river)
            and not any(cross(*way, *other) for other in filter(None, [*self.ways, self.bridge]))
            and not (self.river[-1:] and self.river[-1] in way and self._from_upstream(way))
        )

    def _from_upstream(self, way: _Way) -> bool:
        """A floating house has its jetty on the side away from the river."""
        return min(end.imag for end in way) < self.river[-1].imag


def sketch(houses: int, chance: Random, *, has_boat: bool) -> Sketch:
    """With a boat, the first house floats on the pond."""
    crossroads = min((houses + 1) // 3 + (houses > 6), 4)
    has_river = houses >= _FEWEST_FOR_A_RIVER
    needed = (houses + crossroads + 1 + 2 * has_river) * 1.15
    columns, rows = next((g for g in _GROUNDS if g[0] * g[1] >= needed), _GROUNDS[-1])
    free = [complex(x, y) for x, y in product(range(columns), range(rows))]
    town = Sketch(
        clearing=complex(chance.choice([0, columns - 1]), chance.choice([0, 0, rows - 1]))
    )
    free.remove(town.clearing)

    banks = []
    if has_river:
        column = chance.choice([x for x in range(1, columns - 1) if {x - 1, x + 1} <= {*free}])
        town.river = [complex(column, y) for y in range(chance.randint(2, rows - (not has_boat)))]
        town.houses = town.river[-1:] if has_boat else []
        town.bridge = (complex(column - 1), complex(column + 1))
        banks = list(town.bridge)
    free = [square for square in free if square not in (*town.river, *banks)]
    chance.shuffle(free)
    places = [*banks, *free][: houses + crossroads - len(town.houses)]

    def is_hemmed(square: complex) -> float:
        return sum(square + side in places for side in (1, -1, 1j, -1j)) + 2.5 * chance.random()

    town.crossroads = sorted(places[len(banks) :], key=is_hemmed)[-crossroads:]
    town.houses += [place for place in places if place not in town.crossroads]
    town.lay_ways(chance)
    return town
