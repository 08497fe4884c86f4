"""The loops of a drawing that a finger goes through: a handle, and the rings of scissors.

Any other closed line means its inside. Only place and shape tell them apart, so it is a guess.
"""

import math

import shapely
from shapely import LineString, Polygon

from games.geometry.polygons import extent, pieces

#: Of the figure's size.
_BOLDEST_LINE = 0.12
#: How much of the rim of a handle's gap lies along the figure's edge, and not along the body.
_LEAST_FREE, _MOST_FREE = 0.45, 0.85
#: More are a pattern.
_MOST_LOOPS = 24
#: Two loops on top are ears, and those below are wheels or feet.
_HANDLES = (["top"], ["left"], ["right"], ["left", "right"])


def grips_among(loops: list[Polygon], figure: Polygon, parts: list[Polygon]) -> list[Polygon]:
    """`loops` are the empty gaps that lines enclose in a figure, which was joined from `parts`."""
    if len(loops) > _MOST_LOOPS:
        return []
    if len(loops) == 2 and _are_scissors(loops, Polygon(figure.exterior)):
        return loops
    sides = {
        loop: side
        for loop in loops
        for part in parts
        if part.contains(loop) and (side := _side_of_a_bow(loop, part))
    }
    return list(sides) if sorted(sides.values()) in _HANDLES else []


def _side_of_a_bow(loop: Polygon, shell: Polygon) -> str:
    """Where it stands out from a larger body, as a smooth bow. Empty if it is no such bow."""
    line = loop.distance(shell.exterior)
    if not 0 < line < _BOLDEST_LINE * extent(shell) or loop.area < 0.9 * loop.convex_hull.area:
        return ""
    free = loop.exterior.intersection(shell.exterior.buffer(line * 1.25 + 2))
    if not _LEAST_FREE < free.length / loop.length < _MOST_FREE:
        return ""
    body = _body_beside(loop, shell, line)
    if body is None or _has_a_corner(loop, shell, line):
        return ""
    wall = loop.exterior.difference(free.buffer(1))
    across, down = free.centroid.x - wall.centroid.x, free.centroid.y - wall.centroid.y
    left, top, right, bottom = (
        abs(a - b) - line for a, b in zip(loop.bounds, body.bounds, strict=True)
    )
    if abs(across) > 2 * abs(down) and top > -0.3 * line and bottom > line:
        return "left" if across < 0 else "right"
    is_in_the_middle = min(left, right) > line / 2 and abs(left - right) < 0.15 * extent(body)
    if abs(down) > 2 * abs(across) and is_in_the_middle:
        return "top" if down < 0 else "below"
    return ""


def _body_beside(loop: Polygon, shell: Polygon, line: float) -> Polygon | None:
    bow = loop.buffer(line * 1.3 + 2)
    rest = pieces(shell.difference(bow).buffer(-line * 0.75).buffer(line * 0.75))
    for body in rest:
        is_larger = body.area > 1.5 * loop.buffer(line / 2).area
        sticks_out = loop.intersection(body.convex_hull).area < loop.area / 4
        if is_larger and sticks_out and body.distance(bow) < line:
            return body
    return None


def _has_a_corner(loop: Polygon, shell: Polygon, line: float) -> bool:
    """As a tail, a roof or a spout has."""
    half_width = line + shapely.maximum_inscribed_circle(loop).length
    radius = min(0.7 * half_width, 2 * line + 0.03 * extent(shell))
    rounded = shell.buffer(-radius).buffer(radius * 1.1)
    rim = shell.exterior.intersection(loop.buffer(line * 1.5))
    return bool(rim.difference(rounded).length > 0.05 * rim.length)


def _are_scissors(loops: list[Polygon], shell: Polygon) -> bool:
    """From each of two like rings a blade runs to the far end, and the blades cross."""
    one, other = loops
    blades = [_to_the_far_end(loop, shell) for loop in loops]
    near = shell.buffer(0.05 * extent(shell))
    return bool(
        0.7 < one.area / other.area < 1.4
        and extent(one) < blades[0].length / 3
        and blades[0].crosses(blades[1])
        and all(near.contains(blade) for blade in blades)
        and not near.contains(LineString([blade.coords[1] for blade in blades]))
    )


def _to_the_far_end(loop: Polygon, shell: Polygon) -> LineString:
    middle = loop.centroid.coords[0]
    return LineString([middle, max(shell.exterior.coords, key=lambda at: math.dist(at, middle))])
