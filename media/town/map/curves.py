"""Smooth lines through points, and how SVG writes them."""

from collections.abc import Sequence
from itertools import pairwise

from shapely import LineString


def rounded_off(points: Sequence[complex], times: int = 2) -> list[complex]:
    """The same line with its corners cut, as Chaikin did."""
    line = list(points)
    for _ in range(times):
        cuts = [a + (b - a) * part for a, b in pairwise(line) for part in (0.25, 0.75)]
        line = [line[0], *cuts, line[-1]]
    return line


def path_data(points: Sequence[complex]) -> str:
    """A curve that is pulled towards each point, and touches the first and the last."""
    bends = (f"Q{_pair(a)} {_pair((a + b) / 2)}" for a, b in pairwise(points[1:]))
    return f"M{_pair(points[0])}{''.join(bends)}L{_pair(points[-1])}"


def line_of(points: Sequence[complex]) -> LineString:
    return LineString([(point.real, point.imag) for point in points])


def point_along(points: Sequence[complex], distance: float) -> complex:
    found = line_of(points).interpolate(distance)
    return complex(found.x, found.y)


def _pair(point: complex) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"
