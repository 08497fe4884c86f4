"""Takes the tremble out of a drawn edge, and leaves its corners sharp."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LinearRing, LineString, Polygon

from games.geometry.polygons import largest_piece

_STEPS_ACROSS = 250
_CORNER = np.radians(50)
_CORNER_REACH = 10  # steps to either side
_PASSES = 24


def smoothed(polygon: Polygon) -> Polygon:
    outer = _smoothed_points(polygon.exterior)
    smooth = Polygon(outer, [_smoothed_points(hole) for hole in polygon.interiors])
    smooth = largest_piece(shapely.make_valid(smooth, method="structure"))
    # Smoothing can cut through a narrow neck, and a rough whole is better than a smooth half.
    return smooth if smooth.area > polygon.area * 0.95 else polygon


def smoothed_line(line: LineString) -> LineString:
    """Its two ends stay where they are."""
    return LineString(LineString(_smoothed_points(line)).simplify(line.length / 2000).coords)


def _smoothed_points(line: LineString) -> NDArray[np.float64]:
    is_ring = isinstance(line, LinearRing)
    left, top, right, bottom = line.bounds
    step = max(right - left, bottom - top) / _STEPS_ACROSS
    count = min(int(line.length / step), 5000)
    along = np.linspace(0, line.length, count, endpoint=not is_ring)
    points = shapely.get_coordinates(shapely.line_interpolate_point(line, along))
    movable = ~_corners(points)
    if not is_ring:
        movable[[0, -1]] = False
    for _ in range(_PASSES):
        between = (np.roll(points, 1, axis=0) + np.roll(points, -1, axis=0)) / 2
        points[movable] = (points[movable] + between[movable]) / 2
    return points


def _corners(points: NDArray[np.float64]) -> NDArray[np.bool_]:
    """The points at which the edge turns sharply, and more sharply than anywhere close by."""
    places = points[:, 0] + 1j * points[:, 1]
    before = places - np.roll(places, _CORNER_REACH)
    after = np.roll(places, -_CORNER_REACH) - places
    turn = np.abs(np.angle(after * np.conj(before)))
    nearby = np.max([np.roll(turn, by) for by in range(-_CORNER_REACH, _CORNER_REACH + 1)], axis=0)
    return np.asarray((turn > _CORNER) & (turn >= nearby))
