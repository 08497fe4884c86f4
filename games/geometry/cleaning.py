"""Turns what a hand drew into one valid outline. Importing it loads Shapely and NumPy.

A hand leaves gaps, overshoots, goes round twice and lifts the pen. So ends are joined, whatever
the ink encloses is filled, and a separate loop inside becomes a hole. Every tolerance is a share
of the drawing's size, so a coin and a spoon are treated alike.
"""

from collections.abc import Sequence
from itertools import combinations
from math import dist

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from games.geometry.outline import MAX_MILLIMETRES, MIN_MILLIMETRES, Outline
from games.geometry.polygons import largest_piece, outline_of, pieces
from games.geometry.smoothing import smoothed
from games.messages import Message, Value

MAX_STROKES = 200
MAX_STROKE_POINTS = 20_000

_SPECK = 0.03
_PEN = 0.015
_SMALL_GAP = 0.15
_CRUMB = 0.02  # of the area


class NoShape(ValueError):
    """The drawing can't be made into an outline.

    Codes: `nothing_drawn`, `too_small`, `only_a_line`, `off_the_card`, and `too_much_drawn` with
    the values `strokes` and `points`, which are the limits.
    """

    def __init__(self, code: str, **values: Value) -> None:
        super().__init__(code)
        self.message = Message(code, values)


def outline_from_strokes(strokes: Sequence[Sequence[Sequence[float]]]) -> Outline:
    """Each stroke is a list of (x, y) in millimetres. The outline lies where it was drawn."""
    lines = _lines(strokes)
    size = max(map(_extent, lines))
    lines = [line for line in lines if _extent(line) >= size * _SPECK]
    size = _extent(shapely.MultiLineString(lines))
    lines = [LineString(line.simplify(size / 1000).coords) for line in lines]
    _refuse_a_scribble(lines)

    ink = _with_gaps_closed(lines, size)
    areas = sorted(_enclosed_areas(ink, size), key=lambda area: -area.area)
    if not areas or areas[0].buffer(-size * _PEN / 2).is_empty:
        raise NoShape("only_a_line")
    outline = outline_of(smoothed(_assembled(areas, size)))
    if not outline.is_valid():
        raise NoShape("too_small")
    return outline


def _lines(strokes: Sequence[Sequence[Sequence[float]]]) -> list[LineString]:
    if len(strokes) > MAX_STROKES or sum(map(len, strokes)) > MAX_STROKE_POINTS:
        raise NoShape("too_much_drawn", strokes=MAX_STROKES, points=MAX_STROKE_POINTS)
    drawn = [np.array([(p[0], p[1]) for p in stroke], float) for stroke in strokes if len(stroke)]
    if not drawn:
        raise NoShape("nothing_drawn")
    if not all((np.abs(points) < MAX_MILLIMETRES * 0.9).all() for points in drawn):
        raise NoShape("off_the_card")
    lines = [LineString(points) for points in drawn if len(points) > 1]
    if not any(_extent(line) >= 2 * MIN_MILLIMETRES for line in lines):
        raise NoShape("too_small")
    return lines


def _refuse_a_scribble(lines: list[LineString]) -> None:
    """Crossings grow with the square of the ink, and each one makes a face to be filled."""
    ink = shapely.MultiLineString(lines)
    if ink.length > 150 * _extent(ink):
        raise NoShape("too_much_drawn", strokes=MAX_STROKES, points=MAX_STROKE_POINTS)


def _extent(shape: BaseGeometry) -> float:
    left, top, right, bottom = shape.bounds
    return float(max(right - left, bottom - top))


def _faces(ink: list[LineString]) -> list[Polygon]:
    return pieces(shapely.polygonize([shapely.union_all(ink)]))


def _with_gaps_closed(lines: list[LineString], size: float) -> list[LineString]:
    """Joins ends in pairs, the nearest first, and an end that stops short to the line it meant."""
    ends = [(line.coords[at], number) for number, line in enumerate(lines) for at in (0, -1)]
    pairs = sorted(
        (dist(ends[a][0], ends[b][0]), a, b) for a, b in combinations(range(len(ends)), 2)
    )
    free = set(range(len(ends)))
    short, long = [], []
    for gap, a, b in pairs:
        (start, first), (end, second) = ends[a], ends[b]
        # A short dash is part of a longer edge: its two ends aren't meant for each other.
        is_dash = first == second and gap > 0.8 * lines[first].length
        if a in free and b in free and not is_dash:
            free -= {a, b}
            if gap > size * _SMALL_GAP:
                long.append((a, b))
            elif gap > 0:
                short.append(LineString([start, end]))

    for at in [*free, *(end for pair in long for end in pair)]:
        point, number = shapely.Point(ends[at][0]), ends[at][1]
        others = shapely.MultiLineString(lines[:number] + lines[number + 1 :])
        if not others.is_empty and 0 < others.distance(point) < size * _SPECK * 2:
            start, end = np.array(shapely.shortest_line(point, others).coords)
            short.append(LineString([start, end + (end - start) * 0.01]))

    # A stroke that already bounds something needs no long chord, which would fill in its bays.
    ink = lines + short
    faces = [face for face in _faces(ink) if face.area > size**2 * 0.002]
    edges = shapely.union_all([face.boundary for face in faces]).buffer(size * _PEN, quad_segs=2)
    loose = [line.intersection(edges).length < 0.7 * line.length for line in lines]
    return ink + [
        LineString([ends[a][0], ends[b][0]])
        for a, b in long
        if loose[ends[a][1]] and loose[ends[b][1]]
    ]


def _enclosed_areas(ink: list[LineString], size: float) -> list[Polygon]:
    """For each tangle of lines that touch or nearly touch, all that it encloses."""
    pen = size * _PEN
    areas = []
    for tangle in pieces(shapely.union_all([line.buffer(pen, quad_segs=2) for line in ink])):
        faces = _faces([line for line in ink if tangle.intersects(line)])
        lobes = pieces(shapely.union_all([Polygon(face.exterior) for face in faces]))
        total = sum(lobe.area for lobe in lobes)
        areas += [
            Polygon(lobe.exterior)
            for lobe in lobes
            if lobe.area >= total * _CRUMB and _extent(lobe) >= size * _SPECK
        ]
    return areas


def _assembled(areas: list[Polygon], size: float) -> Polygon:
    """The largest area, with the loops inside cut out of it and its neighbours joined on."""
    body = areas[0]
    holes: list[Polygon] = []
    for area in areas[1:]:
        if body.contains(area):
            holes.append(area)
        elif area.area >= body.area * _CRUMB and body.distance(area) < size * _SMALL_GAP:
            neck = shapely.shortest_line(body, area).buffer(size * _PEN * 2)
            body = largest_piece(shapely.union_all([body, neck, area]))
    return largest_piece(body.difference(shapely.union_all(holes)))
