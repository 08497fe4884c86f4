"""Turns what a hand drew into one valid outline. Importing it loads Shapely and NumPy.

A hand leaves gaps, overshoots, goes round twice and lifts the pen. So ends are joined, whatever
the ink encloses is filled, a separate loop inside becomes a hole, and a line that leads away
becomes a thin part. Every tolerance is a share of the drawing's size, so a coin and a spoon are
treated alike.
"""

from itertools import combinations
from math import dist

import shapely
from shapely import LineString, Polygon

from games.geometry.ink import NoShape, Strokes, ends, faces, is_loop, lines_of, link, tied
from games.geometry.joining import THIN, joined, thin_parts
from games.geometry.outline import MIN_MILLIMETRES, Outline
from games.geometry.polygons import extent, largest_piece, outline_of, pieces
from games.geometry.smoothing import smoothed

_SPECK = 0.03
_PEN = 0.015
_SMALL_GAP = 0.15
_STALK = 0.1
_CRUMB = 0.02  # of the area


def outline_from_strokes(strokes: Strokes) -> Outline:
    """The outline lies where it was drawn."""
    lines = lines_of(strokes)
    size = max(map(extent, lines))
    if size < 2 * MIN_MILLIMETRES:
        raise NoShape("too_small")
    lines = [line for line in lines if extent(line) >= size * _SPECK]
    size = extent(shapely.MultiLineString(lines))

    ink = _with_gaps_closed(_without_stalks(lines, size), size)
    areas = sorted(_enclosed_areas(ink, size), key=lambda area: -area.area)
    if not areas or areas[0].buffer(-size * _PEN / 2).is_empty:
        raise NoShape("only_a_line")
    outline = outline_of(_assembled(areas, lines, size))
    if not outline.is_valid():
        raise NoShape("too_small")
    return outline


def _without_stalks(lines: list[LineString], size: float) -> list[LineString]:
    """Beside a closed shape, an open line that leads nowhere is no part of its edge."""
    rest = [
        line
        for at, line in enumerate(lines)
        if is_loop(line)
        or tied(line)
        or all(
            shapely.dwithin(end, lines[:at] + lines[at + 1 :], size * _SPECK * 2).any()
            for end in ends(line)
        )
    ]
    if len(rest) in (0, len(lines)):
        return lines
    inked = shapely.union_all(shapely.buffer(rest, size * _SPECK, quad_segs=2))
    is_closed = any(map(is_loop, rest)) or any(piece.interiors for piece in pieces(inked))
    # An open line round a small loop is the edge itself, and the loop is its hole.
    is_inside = any(
        line.convex_hull.area > inked.convex_hull.area for line in set(lines) - set(rest)
    )
    return rest if is_closed and not is_inside else lines


def _with_gaps_closed(lines: list[LineString], size: float) -> list[LineString]:
    """Joins ends in pairs, the nearest first, and an end that stops short to the line it meant."""
    tips = [(line.coords[at], number) for number, line in enumerate(lines) for at in (0, -1)]
    pairs = sorted(
        (dist(tips[a][0], tips[b][0]), a, b) for a, b in combinations(range(len(tips)), 2)
    )
    free = set(range(len(tips)))
    short, long = [], []
    for gap, a, b in pairs:
        (start, first), (end, second) = tips[a], tips[b]
        # A short dash is part of a longer edge: its two ends aren't meant for each other.
        is_dash = first == second and gap > 0.8 * lines[first].length
        if a in free and b in free and not is_dash:
            free -= {a, b}
            if gap > size * _SMALL_GAP:
                long.append((a, b))
            elif gap > 0:
                short.append(LineString([start, end]))

    for at in [*free, *(end for pair in long for end in pair)]:
        point, number = shapely.Point(tips[at][0]), tips[at][1]
        others = shapely.MultiLineString(lines[:number] + lines[number + 1 :])
        short += link(point, others, size * _SPECK * 2)

    # A stroke that already bounds something needs no long chord, which would fill in its bays.
    knots = {tips[end][1]: tied(lines[tips[end][1]]) for pair in long for end in pair}
    ink = lines + short + [bit for knot in knots.values() if knot for bit in knot[1:]]
    bounds = [face.boundary for face in faces(ink) if face.area > size**2 * 0.002]
    edges = shapely.union_all(shapely.buffer(bounds, size * _PEN, quad_segs=2))
    loose = [
        not knots.get(number) and line.intersection(edges).length < 0.7 * line.length
        for number, line in enumerate(lines)
    ]
    return ink + [
        LineString([tips[a][0], tips[b][0]])
        for a, b in long
        if loose[tips[a][1]] and loose[tips[b][1]]
    ]


def _enclosed_areas(ink: list[LineString], size: float) -> list[Polygon]:
    """For each tangle of lines that touch or nearly touch, all that it encloses."""
    pen = size * _PEN
    areas = []
    for tangle in pieces(shapely.union_all([line.buffer(pen, quad_segs=2) for line in ink])):
        found = faces([line for line in ink if tangle.intersects(line)])
        lobes = pieces(shapely.union_all([Polygon(face.exterior) for face in found]))
        total = sum(lobe.area for lobe in lobes)
        areas += [
            Polygon(lobe.exterior)
            for lobe in lobes
            if lobe.area >= total * _CRUMB and extent(lobe) >= size * _SPECK
        ]
    return areas


def _assembled(areas: list[Polygon], lines: list[LineString], size: float) -> Polygon:
    """The largest area and its neighbours, with the loops inside cut out and the stalks put on."""
    solids: list[Polygon] = []
    holes: list[Polygon] = []
    for area in areas:
        if any(solid.contains(area) for solid in solids):
            holes.append(area)
        elif area.area >= areas[0].area * _CRUMB:
            solids.append(area)
    width = size * THIN
    body = shapely.union_all(solids)
    smooth = shapely.union_all([smoothed(solid) for solid in pieces(body)])
    edge = body.boundary.buffer(size * _PEN, quad_segs=2)
    stalks = []
    for line in lines:
        if line.distance(body) < size * _STALK:
            # A line of the edge may overshoot a little. Any other that sticks out is meant to.
            is_edge = line.intersection(edge).length > line.length / 2
            stalks += thin_parts(line, smooth, width, reach=size * _STALK if is_edge else width)
    whole = joined(shapely.union_all([smooth, *stalks]), width * 1.5)
    return largest_piece(whole.difference(shapely.union_all([smoothed(hole) for hole in holes])))
