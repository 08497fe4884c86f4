"""From whatever Shapely returns to one polygon, and from that to an outline."""

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from games.geometry.outline import MAX_POINTS, Outline, Point

_MOST_HOLES = 40


def pieces(shape: BaseGeometry) -> list[Polygon]:
    if isinstance(shape, Polygon):
        return [] if shape.is_empty else [shape]
    return [piece for part in getattr(shape, "geoms", ()) for piece in pieces(part)]


def largest_piece(shape: BaseGeometry) -> Polygon:
    return max(pieces(shape), key=lambda piece: piece.area, default=Polygon())


def outline_of(polygon: Polygon) -> Outline:
    """Simplifies a valid polygon until it fits an outline, to a hundredth of a millimetre."""
    holes = sorted(polygon.interiors, key=lambda ring: -Polygon(ring).area)[:_MOST_HOLES]
    polygon = Polygon(polygon.exterior, holes)
    tolerance = polygon.envelope.length / 8000
    while True:
        simple = largest_piece(shapely.set_precision(polygon.simplify(tolerance), 0.01))
        rings = [_points(ring) for ring in (simple.exterior, *simple.interiors)]
        if sum(map(len, rings)) <= MAX_POINTS:
            return Outline(outer=rings[0], holes=tuple(rings[1:]))
        tolerance *= 1.5


def _points(ring: shapely.LinearRing) -> tuple[Point, ...]:
    return tuple((round(point[0], 2), round(point[1], 2)) for point in list(ring.coords)[:-1])


def extent(shape: BaseGeometry) -> float:
    """The longer side of its box."""
    left, top, right, bottom = shape.bounds
    return float(max(right - left, bottom - top))
