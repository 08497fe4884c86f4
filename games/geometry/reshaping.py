"""Adds an area to an outline or cuts one away. What comes out is always one valid outline."""

from dataclasses import dataclass

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from games.geometry.ink import NoShape, Strokes, filled, lines_of
from games.geometry.joining import THIN, joined
from games.geometry.outline import MAX_MILLIMETRES, MAX_POINTS, Outline
from games.geometry.polygons import extent, largest_piece, outline_of, pieces


@dataclass(frozen=True)
class Reshaped:
    outline: Outline
    #: What was done to keep it in one piece: "joined", "trimmed", or "" for nothing.
    mended: str = ""


def body_of(outline: Outline | None) -> Polygon:
    """Empty for a blank card. An outline from a pack file may cross itself, and is then mended."""
    polygon = outline.polygon() if outline else Polygon()
    if polygon.is_valid:
        return polygon
    return joined(shapely.make_valid(polygon, method="structure"), extent(polygon) * THIN)


def add(body: Polygon, area: BaseGeometry) -> Reshaped:
    """The body may be empty. What lies wholly inside it would add nothing, so it is a hole."""
    inside = [piece for piece in pieces(area) if body.contains(piece)]
    whole = shapely.union_all([body, *pieces(area)])
    if whole.is_empty:
        raise NoShape("too_small")
    is_apart = len(pieces(whole)) > 1
    whole = joined(whole, extent(whole) * THIN)
    if inside:
        whole = _without(whole, shapely.union_all(inside))
    return Reshaped(_finished(whole), "joined" if is_apart else "")


def cut(body: Polygon, area: BaseGeometry) -> Reshaped:
    """If the body falls apart, its largest piece stays."""
    if not body.intersection(area).area:
        raise NoShape("cut_missed")
    kept = _without(body, area)
    if kept.area < body.area * 0.01:
        raise NoShape("nothing_left")
    is_trimmed = kept.area < body.difference(area).area * 0.99
    return Reshaped(_finished(kept), "trimmed" if is_trimmed else "")


def _without(body: Polygon, area: BaseGeometry) -> Polygon:
    """The middle of an O that is cut out hangs by a bar, as in a stencil."""
    rest = body.difference(area)
    kept = largest_piece(rest)
    middles = [Polygon(ring) for piece in pieces(area) for ring in piece.interiors]
    islands = [
        piece
        for piece in pieces(rest)
        if shapely.contains(middles, piece.representative_point()).any()
    ]
    return joined(shapely.union_all([kept, *islands]), extent(body) * THIN / 2) if islands else kept


def mirrored(area: BaseGeometry, axis: float) -> BaseGeometry:
    """The area together with its reflection in the upright line x = axis."""
    return shapely.union_all([area, affinity.scale(area, -1, 1, origin=(axis, 0))])


def area_within(corners: Strokes, axis: float | None = None) -> BaseGeometry:
    """What straight lines from corner to corner enclose, wherever they cross.

    A run of corners that begins and ends on or near the mirror is one half of a shape.
    """
    areas = []
    for line in lines_of(corners):
        run = list(line.coords)
        if axis is not None and all(
            abs(x - axis) < extent(line) * 0.25 for x, _ in (run[0], run[-1])
        ):
            run += [(2 * axis - x, y) for x, y in reversed(run)]
        areas.append(filled([LineString([*run, run[0]])]))
    area = shapely.union_all(areas)
    if not area.area:
        raise NoShape("too_few_corners")
    return area if axis is None else mirrored(area, axis)


def from_points(rings: Strokes) -> Outline:
    """The outline whose points were moved by hand. If it is sound, every point stays as it is."""
    lines_of(rings)
    outer, *holes = (tuple((round(p[0], 2), round(p[1], 2)) for p in ring) for ring in rings)
    holes = [hole for hole in holes if len(hole) >= 3]
    if len(outer) < 3:
        raise NoShape("too_few_corners")
    if len(outer) + sum(map(len, holes)) <= MAX_POINTS:
        outline = Outline(outer=outer, holes=tuple(holes))
        if outline.is_valid():
            return outline
    solid, *gaps = (filled([LineString([*ring, ring[0]])]) for ring in (outer, *holes))
    if not solid.area:
        raise NoShape("too_few_corners")
    rest = solid.difference(shapely.union_all([Polygon(), *gaps]))
    if not rest.area:
        raise NoShape("nothing_left")
    return _finished(joined(rest, extent(solid) * THIN))


def _finished(polygon: Polygon) -> Outline:
    if polygon.is_empty or polygon.buffer(-0.02).is_empty:
        raise NoShape("too_small")
    if max(map(abs, polygon.bounds)) > MAX_MILLIMETRES:
        raise NoShape("off_the_card")
    outline = outline_of(polygon)
    if not outline.is_valid():
        raise NoShape("too_small")
    return outline
