"""A figure as it lies in a pouch: its shape, and nothing else by which it could be known.

It is turned, scaled and moved by chance. It always has the same number of points, each of the
same number of digits, and its rings start anywhere. So neither its numbers nor their length
match its card, or the same figure after another shuffle.
"""

import cmath
from functools import lru_cache
from math import radians

from games.chance import Chance
from games.geometry.outline import MAX_POINTS, Outline, Point

#: Every figure lies within the oval that has this centre and these half axes.
CENTRE, HALF_WIDTH, HALF_HEIGHT = 5000, 3900, 3000

_PLUMPNESS = 2.6  # 2 would be an ellipse
_SLACK = 0.05


@lru_cache(maxsize=256)
def under_cloth(outline: Outline, lie: int, tilt: int) -> Outline:
    chance = Chance(str(lie))
    turn = cmath.rect(1, radians(tilt * _either_way(chance)))
    rings = _padded([[complex(*point) * turn for point in ring] for ring in outline.rings])

    xs, ys = [p.real for p in rings[0]], [p.imag for p in rings[0]]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    reach = max(_reach(point - middle) for point in rings[0])
    scale = (1 - _SLACK * (2.3 + _either_way(chance))) / reach
    shift = complex(HALF_WIDTH * _either_way(chance), HALF_HEIGHT * _either_way(chance)) * _SLACK

    def placed(ring: list[complex]) -> tuple[Point, ...]:
        first = chance.below(len(ring))
        moved = ((point - middle) * scale + shift for point in ring[first:] + ring[:first])
        return tuple((round(CENTRE + p.real), round(CENTRE + p.imag)) for p in moved)

    return Outline(outer=placed(rings[0]), holes=tuple(map(placed, chance.shuffled(rings[1:]))))


def _either_way(chance: Chance) -> float:
    return chance.below(2_000_001) / 1_000_000 - 1


def _reach(point: complex) -> float:
    across, down = abs(point.real) / HALF_WIDTH, abs(point.imag) / HALF_HEIGHT
    return float((across**_PLUMPNESS + down**_PLUMPNESS) ** (1 / _PLUMPNESS))


def _padded(rings: list[list[complex]]) -> list[list[complex]]:
    """Adds points along the edges, more on the longer ones, until there are MAX_POINTS."""
    edges = [list(zip(ring, ring[1:] + ring[:1], strict=True)) for ring in rings]
    spare = MAX_POINTS - sum(map(len, rings))
    total = sum(abs(end - start) for ring in edges for start, end in ring)
    padded: list[list[complex]] = []
    walked, added = 0.0, 0
    for ring in edges:
        padded.append([])
        for start, end in ring:
            walked += abs(end - start)
            extra = round(spare * walked / total) - added
            added += extra
            padded[-1] += [start + (end - start) * at / (extra + 1) for at in range(extra + 1)]
    return padded
