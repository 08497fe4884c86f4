"""An outline is one piece, so parts that lie apart are joined, and lines are given a width."""

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from games.geometry.polygons import largest_piece, pieces
from games.geometry.smoothing import smoothed_line

#: The width of a string, a slit or a joining bar, as a share of the whole figure.
THIN = 0.04


def joined(shape: BaseGeometry, width: float) -> Polygon:
    """All the pieces of a shape, each joined to the nearest by a bar of this width."""
    body, *others = sorted(pieces(shape), key=lambda piece: -piece.area) or [Polygon()]
    largest = body
    while others:
        piece = others.pop(int(shapely.distance(body, others).argmin()))
        # Both dots of a ü stand on the u, though they are nearer to each other.
        onto = largest if largest.distance(piece) < 2 * body.distance(piece) else body
        body = largest_piece(shapely.union_all([body, _bar(onto, piece, width), piece]))
    return body


def _bar(body: Polygon, piece: Polygon, width: float) -> Polygon:
    # Aiming from the middle of the side that faces the body puts a dot squarely on its i.
    facing = piece.intersection(body.buffer(body.distance(piece) + width / 2))
    middle = piece if facing.is_empty else largest_piece(facing)
    start = shapely.Point(shapely.shortest_line(piece, middle.centroid).coords[0])
    return shapely.shortest_line(start, body).buffer(width / 2)


def thin_parts(
    line: LineString, body: BaseGeometry, width: float, *, reach: float
) -> list[Polygon]:
    """The stretches of a line that stick out of the body by more than `reach`, given a width."""
    close_by = body.buffer(reach)
    # Ink along the edge is the edge itself, and would leave a ridge.
    outside = shapely.line_merge(line.difference(body.buffer(width / 2)))
    parts = []
    for part in shapely.get_parts(outside):
        if part.length > width / 100 and not close_by.contains(part):
            tips = [
                tip for tip in shapely.get_parts(part.boundary) if tip.distance(body) < width * 1.5
            ]
            roots = [shapely.shortest_line(tip, body) for tip in tips]
            parts.append(shapely.MultiLineString([smoothed_line(part), *roots]).buffer(width / 2))
    return parts
