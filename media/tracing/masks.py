"""Masks of true and false: growing, filling, parting, and their shapes as polygons."""

from collections.abc import Iterator

import cv2
import numpy as np
import shapely
from shapely import Polygon

from games.geometry.polygons import largest_piece
from media.tracing.light import Pixels, blurred

_FINER = 3


def depth(mask: Pixels) -> Pixels:
    """How far each pixel is from the nearest one outside the mask."""
    return cv2.distanceTransform(mask.astype(np.uint8), cv2.DIST_L2, 5)


def grown(mask: Pixels, by: float) -> Pixels:
    if by > 5:
        return depth(~mask) <= by
    steps = np.arange(-int(by), int(by) + 1)
    disc = np.hypot(steps[:, None], steps) <= by
    return cv2.dilate(mask.astype(np.uint8), disc.astype(np.uint8)) > 0


def shrunk(mask: Pixels, by: float) -> Pixels:
    return ~grown(~mask, by)


def filled(mask: Pixels) -> Pixels:
    flooded = np.pad(mask.astype(np.uint8), 1)
    cv2.floodFill(flooded, np.zeros(np.add(flooded.shape, 2), np.uint8), (0, 0), (2,))
    return np.asarray(flooded[1:-1, 1:-1] != 2)


def parts(mask: Pixels, least: float = 1, most: int = 40) -> Iterator[Pixels]:
    """The connected parts with at least so many pixels, the largest first."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=4)
    areas = stats[1:, cv2.CC_STAT_AREA]
    for at in np.argsort(-areas, kind="stable")[:most]:
        if areas[at] >= least:
            yield labels == at + 1


def labelled(mask: Pixels, connectivity: int) -> tuple[int, Pixels]:
    """A number for each connected part, with 0 for the rest, and how many numbers that makes."""
    return cv2.connectedComponents(mask.astype(np.uint8), connectivity=connectivity)


def touching(mask: Pixels, seeds: Pixels, connectivity: int = 8) -> Pixels:
    """Those parts of the mask that hold a seed."""
    count, labels = labelled(mask, connectivity)
    keep = np.zeros(count, bool)
    keep[labels[seeds & mask]] = True
    return np.asarray(keep[labels])


def hull(mask: Pixels) -> Pixels:
    result = np.zeros(mask.shape, np.uint8)
    if rings := rings_of(mask):
        cv2.fillConvexPoly(result, cv2.convexHull(np.vstack(rings)), (1,))
    return result > 0


def rings_of(mask: Pixels) -> list[Pixels]:
    """The outer edge of each part, as pixels."""
    found, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return [ring[:, 0] for ring in found]


def box_of(mask: Pixels) -> tuple[int, int, int, int]:
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return left, top, width, height


def shape_of(mask: Pixels) -> Polygon:
    """The largest part, without the pixels' steps. A pixel's corners are whole numbers."""
    if not mask.any():
        return Polygon()
    left, top, width, height = box_of(mask)
    soft = blurred(np.pad(mask[top : top + height, left : left + width], 3).astype(np.float32), 0.8)
    fine = cv2.resize(soft, None, fx=_FINER, fy=_FINER, interpolation=cv2.INTER_LINEAR) > 0.45
    found, _ = cv2.findContours(fine.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    rings = [(ring[:, 0] + 0.5) / _FINER + (left - 3, top - 3) for ring in found if len(ring) > 3]
    areas = sorted((Polygon(ring).simplify(0.3) for ring in rings), key=lambda area: -area.area)
    if not areas:
        return Polygon()
    body = largest_piece(shapely.make_valid(areas[0], method="structure"))
    holes = [shapely.make_valid(area, method="structure") for area in areas[1:]]
    return largest_piece(body.difference(shapely.union_all(holes)))


def overlap(one: Pixels, other: Pixels) -> float:
    """Intersection over union."""
    return int(np.count_nonzero(one & other)) / max(1, int(np.count_nonzero(one | other)))
