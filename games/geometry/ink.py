"""Strokes as Shapely lines, and what they enclose. Importing it loads Shapely and NumPy."""

from collections.abc import Sequence
from math import dist
from typing import TypeAlias

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from games.geometry.outline import MAX_MILLIMETRES
from games.geometry.polygons import extent, pieces
from games.messages import Message, Value

_MAX_STROKES = 200
_MAX_STROKE_POINTS = 20_000

#: Each stroke is a list of (x, y) in millimetres.
Strokes: TypeAlias = Sequence[Sequence[Sequence[float]]]


class NoShape(ValueError):
    """The drawing can't be made into an outline, or can't change the one that is there.

    Codes: `nothing_drawn`, `too_small`, `only_a_line`, `off_the_card`, `nothing_left`,
    `cut_missed`, `too_few_corners`, `too_much_drawn` with the limits `strokes` and `points`,
    `no_letters`, `too_many_letters` with `limit`, and `unknown_letter` with `letter`.
    """

    def __init__(self, code: str, **values: Value) -> None:
        super().__init__(code)
        self.message = Message(code, values)


def lines_of(strokes: Strokes) -> list[LineString]:
    """The strokes that are more than a dot. Too much ink is refused before any work is done."""
    too_much = NoShape("too_much_drawn", strokes=_MAX_STROKES, points=_MAX_STROKE_POINTS)
    if len(strokes) > _MAX_STROKES or sum(map(len, strokes)) > _MAX_STROKE_POINTS:
        raise too_much
    drawn = [np.array([(p[0], p[1]) for p in stroke], float) for stroke in strokes if len(stroke)]
    if not drawn:
        raise NoShape("nothing_drawn")
    if not all((np.abs(points) < MAX_MILLIMETRES * 0.9).all() for points in drawn):
        raise NoShape("off_the_card")
    lines = [LineString(points) for points in drawn if np.ptp(points, axis=0).max() >= 0.01]
    if not lines:
        raise NoShape("too_small")
    size = extent(shapely.MultiLineString(lines))
    lines = [
        LineString(line.simplify(min(size / 1000, extent(line) / 100)).coords) for line in lines
    ]
    # Crossings grow with the square of the ink, and each one makes a face to be filled.
    if sum(line.length for line in lines) > 150 * size:
        raise too_much
    return lines


def faces(ink: Sequence[BaseGeometry]) -> list[Polygon]:
    return pieces(shapely.polygonize([shapely.union_all(ink)]))


def filled(ink: Sequence[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all(faces(ink))


def ends(line: LineString) -> list[shapely.Point]:
    return [shapely.Point(line.coords[0]), shapely.Point(line.coords[-1])]


def link(point: shapely.Point, to: BaseGeometry, within: float) -> list[LineString]:
    """The bit that is missing where a line stops just short. It goes a hair past, to be sure."""
    if to.is_empty or not 0 < to.distance(point) < within:
        return []
    start, end = np.array(shapely.shortest_line(point, to).coords)
    return [LineString([start, end + (end - start) * 0.01])]


def is_loop(line: LineString) -> bool:
    """Whether it comes most of the way back to where it began."""
    return dist(line.coords[0], line.coords[-1]) <= 0.4 * line.length


def tied(line: LineString) -> list[LineString] | None:
    """The line, if it closes on itself like a 0 or a 9, with any bit that it fell short by."""
    ink = [line]
    for end, rest in zip(ends(line), [(0.3, 1.0), (0.0, 0.7)], strict=True):
        ink += link(end, substring(line, *rest, normalized=True), extent(line) * 0.06)
    inside = filled(ink)
    if inside.area <= 0.25 * line.convex_hull.area:
        return None
    # The tail of a 9 leads away. That of an unfinished 8 is on its way back, and is closed too.
    tail = line.difference(inside.buffer(extent(line) * 0.015, quad_segs=2))
    chord = LineString([line.coords[-1], line.coords[0]])
    return [*ink, chord] if 0 < 2 * chord.length < tail.length else ink
