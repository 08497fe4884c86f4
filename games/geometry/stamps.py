"""Puts a ready shape or some letters into a box on the card."""

from shapely import Polygon, affinity

from games.geometry.ink import NoShape
from games.geometry.outline import MAX_MILLIMETRES, Box
from games.geometry.shapes import SHAPES


def shape_in(name: str, box: Box) -> Polygon:
    shape = SHAPES[name]
    unit = Polygon(shape.rings[0], shape.rings[1:])
    return fitted(affinity.scale(unit, shape.aspect, 1), box, stretch=shape.stretches)


def fitted(polygon: Polygon, box: Box, *, stretch: bool = False) -> Polygon:
    """As large as the box allows, and in its middle."""
    if not all(abs(length) < MAX_MILLIMETRES for length in box):
        raise NoShape("off_the_card")
    if min(box.width, box.height) < 0.1:
        raise NoShape("too_small")
    left, top, right, bottom = polygon.bounds
    across, down = box.width / (right - left), box.height / (bottom - top)
    if not stretch:
        across = down = min(across, down)
    x = box.left + box.width / 2 - across * (left + right) / 2
    y = box.top + box.height / 2 - down * (top + bottom) / 2
    return affinity.affine_transform(polygon, [across, 0, 0, down, x, y])
