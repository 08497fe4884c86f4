"""What freehand strokes mean beside an outline that is there already.

A loop is an area. A line that leaves the edge and comes back adds what it fences in. Any other
line is a thin part when it is added, and a snip of the scissors when it cuts. Only the new ink is
smoothed, so the rest of a traced edge stays as it was.
"""

from itertools import combinations, product
from math import dist

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from games.geometry.ink import (
    NoShape,
    Strokes,
    ends,
    faces,
    filled,
    is_loop,
    lines_of,
    link,
    tied,
)
from games.geometry.joining import THIN, thin_parts
from games.geometry.polygons import extent, pieces
from games.geometry.smoothing import smoothed, smoothed_line


def ink_to_add(strokes: Strokes, body: Polygon) -> BaseGeometry:
    width = extent(body) * THIN
    parts: list[BaseGeometry] = []
    for line in _chains(lines_of(strokes)):
        areas = _loops(line) + _fenced_in(line, body, _near(line, width))
        if areas or line.distance(body) < width * 2:
            reach = extent(line) * 0.15 if areas else width / 2
            grown = shapely.union_all([body, *areas])
            parts += areas + thin_parts(line, grown, width, reach=reach)
    if not parts:
        raise NoShape("only_a_line")
    return shapely.union_all(parts)


def ink_to_cut(strokes: Strokes, body: Polygon) -> BaseGeometry:
    width = extent(body) * THIN / 2
    parts: list[BaseGeometry] = []
    for line in _chains(lines_of(strokes)):
        near = _near(line, width * 2)
        inner = [end for end in ends(line) if body.contains(end)]
        links = [bit for end in inner for bit in link(end, body.boundary, near)]
        if loops := _loops(line):
            parts += loops
            continue
        blade = shapely.MultiLineString([smoothed_line(line), *links])
        # A cut right across loses nothing to the blade, and one that stops part-way is a slit.
        hair = blade.buffer(width / 100, quad_segs=1)
        is_through = len(pieces(body.difference(hair))) > 1
        parts.append(hair if is_through else blade.buffer(width / 2))
    return shapely.union_all(parts)


def _near(line: LineString, width: float) -> float:
    """How far an end may miss the edge. Small strokes are made zoomed in, and with care."""
    return min(width, extent(line) * 0.2)


def _chains(lines: list[LineString]) -> list[LineString]:
    """Joins open strokes that go on from one another, as the halves of a mirror drawing do."""
    chains = [line for line in lines if is_loop(line)]
    runs = [list(line.coords) for line in lines if not is_loop(line)]
    within = 0.15 * max(map(extent, lines))
    while len(runs) > 1:
        gap, a, b, i, j = min(
            (dist(runs[a][i], runs[b][j]), a, b, i, j)
            for a, b in combinations(range(len(runs)), 2)
            for i, j in product((0, -1), repeat=2)
        )
        if gap > within:
            break
        second = runs.pop(b)
        runs[a] = (runs[a] if i else runs[a][::-1]) + (second[::-1] if j else second)
    return chains + [LineString(run) for run in runs]


def _loops(line: LineString) -> list[Polygon]:
    ink = tied(line)
    if ink is None and is_loop(line):
        ink = [line, LineString([line.coords[-1], line.coords[0]])]
    lobes = [Polygon(lobe.exterior) for lobe in pieces(filled(ink or []))]
    least = max(extent(line) ** 2 * 0.01, 1e-3)
    return [smoothed(lobe) for lobe in lobes if lobe.area > least]


def _fenced_in(line: LineString, body: Polygon, near: float) -> list[Polygon]:
    if any(end.distance(body) > near for end in ends(line)):
        return []
    links = [bit for end in ends(line) for bit in link(end, body, near * 1.01)]
    solid = Polygon(body.exterior)
    fences = faces([solid.exterior, smoothed_line(line), *links])
    # The faces share an edge with the body, and a hair's overlap spares the union a crack.
    return [
        face.buffer(near / 500, join_style="mitre")
        for face in fences
        if not solid.contains(face.representative_point())
    ]
