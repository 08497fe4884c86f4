"""Turns or flips a whole outline about its middle."""

from typing import Literal, TypeAlias

from games.geometry.outline import Box, Outline, Point

#: A quarter turn clockwise, or a swap of left and right.
Way: TypeAlias = Literal["turn", "flip"]


def turned(outline: Outline, way: Way) -> Outline:
    outer, *holes = (tuple(_moved(p, outline.box, way) for p in ring) for ring in outline.rings)
    return Outline(outer=outer, holes=tuple(holes))


def turned_with(box: Box, outline: Outline, way: Way) -> Box:
    """Where a box comes to lie that turns with the outline."""
    corners = [(box.left, box.top), (box.left + box.width, box.top + box.height)]
    xs, ys = zip(*(_moved(corner, outline.box, way) for corner in corners), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _moved(point: Point, about: Box, way: Way) -> Point:
    # A middle on the points' own grid leaves nothing to round, so no edge comes to cross another.
    x, y = round(about.left + about.width / 2, 2), round(about.top + about.height / 2, 2)
    if way == "flip":
        return round(2 * x - point[0], 6), point[1]
    return round(x - (point[1] - y), 6), round(y + (point[0] - x), 6)
