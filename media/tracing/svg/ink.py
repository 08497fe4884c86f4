"""From drawn pixels to polygons: what shows, and which of that is fill rather than line."""

from dataclasses import dataclass
from typing import TypeAlias

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from games.geometry.polygons import pieces

Colour: TypeAlias = tuple[int, int, int]

#: Of the strongest paint. Below it lie soft shadows, and above it the pale half of a two-tone icon.
_FAINTEST = 0.36
_SAME_COLOUR = 4
_MOST_RINGS = 400


@dataclass(frozen=True)
class Ink:
    """Polygons in pixels."""

    shown: list[Polygon]
    #: What shows when no line is stroked.
    filled: list[Polygon]
    #: Paint of the backdrop's own colour.
    patches: list[Polygon]


def ink_in(
    whole: NDArray[np.uint8],
    unstroked: NDArray[np.uint8] | None,
    backdrop: Colour | None,
    faintest: float = _FAINTEST,
) -> Ink:
    fills = whole if unstroked is None else unstroked
    least = max(1, whole[..., 3].max() * faintest)
    shown = whole[..., 3] >= least
    if unstroked is not None:
        # A cutter's hairline is far thinner than a pixel, and so is drawn very faintly.
        faint = (whole[..., 3] > 0) & (fills[..., 3] == 0)
        shown |= faint & _widened(faint & ~_widened(shown))
    filled = fills[..., 3] >= least
    patches: list[Polygon] = []
    if backdrop and (shown & ~(unseen := _is_colour(whole, backdrop))).any():
        patches = polygons_in(shown & unseen)
        shown &= ~unseen
        filled &= ~_is_colour(fills, backdrop)
    seen = polygons_in(shown)
    return Ink(seen, seen if unstroked is None else polygons_in(filled), patches)


def _widened(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.asarray(cv2.dilate(mask.view(np.uint8), np.ones((3, 3), np.uint8)) > 0)


def _is_colour(picture: NDArray[np.uint8], colour: Colour) -> NDArray[np.bool_]:
    low = np.array([*(value - _SAME_COLOUR for value in colour), 0])
    high = np.array([*(value + _SAME_COLOUR for value in colour), 255])
    return np.asarray(cv2.inRange(picture, low, high) > 0)


def polygons_in(mask: NDArray[np.bool_]) -> list[Polygon]:
    """The largest first."""
    pixels: cv2.typing.MatLike = np.pad(mask, 1).view(np.uint8)
    rings, family = cv2.findContours(pixels, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    if len(rings) > _MOST_RINGS:
        # So many dots or hatches are seen as one surface.
        reach = max(2, max(mask.shape) // 100)
        wide = np.pad(mask, reach + 1).view(np.uint8)
        closed = cv2.morphologyEx(wide, cv2.MORPH_CLOSE, np.ones((reach | 1, reach | 1), np.uint8))
        pixels = closed[reach:-reach, reach:-reach]
        rings, family = cv2.findContours(pixels, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    kept = sorted(range(len(rings)), key=lambda at: -cv2.arcLength(rings[at], True))[:_MOST_RINGS]
    found = []
    for at in kept:
        if family[0, at, 3] < 0:
            holes = [_inside(rings[hole], -0.5) for hole in kept if family[0, hole, 3] == at]
            found += pieces(_inside(rings[at], 0.5).difference(shapely.union_all(holes)))
    return sorted(found, key=lambda piece: -Polygon(piece.exterior).area)


def _inside(ring: cv2.typing.MatLike, grown: float) -> BaseGeometry:
    """A contour runs through the middles of the painted pixels, half a pixel from their edge."""
    points = cv2.approxPolyDP(ring, 1.1, True)[:, 0] - 0.5
    if len(points) < 3:
        return shapely.MultiPoint(points).convex_hull.buffer(grown, cap_style="square")
    parts = shapely.get_parts(shapely.make_valid(Polygon(points)))
    return shapely.union_all(shapely.buffer(parts, grown, join_style="mitre", mitre_limit=3))
