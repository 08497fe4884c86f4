"""What a hand and a mouth make of an outline: its size, and the parts too fine to feel."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from games.geometry.outline import MAX_MILLIMETRES, Outline
from games.geometry.polygons import largest_piece, outline_of, pieces

#: Our own rule of thumb for what cloth hides, in millimetres.
_FINEST = 2
#: On a screen every figure is as large as the pouch, so an unknown size is taken to be this.
_ASSUMED_LENGTH = 100

#: The small-parts cylinder of 16 CFR 1501.4: its bore, and its depth on the deeper side.
_CYLINDER_WIDTH, _CYLINDER_DEPTH = 31.7, 57.1
#: The hole through which a small ball passes, in 16 CFR 1117.2.
_BALL_GAUGE = 44.45
#: A size from a photo may be this much too large.
_MARGIN = 1.03


class _Size(NamedTuple):
    """As a ruler finds it, however the outline is turned."""

    #: At right angles to the breadth, so a square's is its side.
    length: float
    #: The narrowest gap that it passes through.
    breadth: float
    #: From corner to corner.
    span: float


@lru_cache(maxsize=512)
def size_of(outline: Outline) -> _Size:
    hull = shapely.get_coordinates(outline.polygon().convex_hull) @ np.array([1, 1j])
    edges = np.diff(hull)
    turned = np.outer(edges.conj() / np.abs(edges), hull)
    lengths, breadths = np.ptp(turned.real, axis=1), np.ptp(turned.imag, axis=1)
    length = float(lengths[breadths.argmin()])
    # A figure that stands straight is measured along the card.
    upright = max(outline.box.width, outline.box.height)
    return _Size(
        upright if abs(length - upright) < upright * 0.05 else length,
        float(breadths.min()),
        float(np.abs(hull[:, None] - hull).max()),
    )


def may_be_a_small_part(outline: Outline) -> bool:
    """An outline has no thickness, so this is true of all that could fit in the cylinder."""
    size = size_of(outline)
    diagonal = float(np.hypot(_CYLINDER_WIDTH, _CYLINDER_DEPTH))
    return size.breadth <= _CYLINDER_WIDTH * _MARGIN and size.span <= diagonal * _MARGIN


def may_be_a_small_ball(outline: Outline) -> bool:
    """Whether it is round or egg-shaped, and narrow enough for the gauge."""
    size = size_of(outline)
    fullness = shapely.Polygon(outline.outer).area / (np.pi / 4 * size.length * size.breadth)
    is_round = 0.88 < fullness < 1.12 and size.span < size.breadth * 2
    return bool(is_round and size.breadth <= _BALL_GAUGE * _MARGIN)


@lru_cache(maxsize=512)
def fine_parts(outline: Outline, *, true_size: bool) -> tuple[Outline, ...]:
    """Spikes, necks and slits that are narrower than `_FINEST`. A sharp corner is none."""
    finest = _FINEST if true_size else _FINEST * size_of(outline).length / _ASSUMED_LENGTH
    shape, reach = outline.polygon().simplify(finest / 20), finest / 2
    opened = shape.buffer(-reach, quad_segs=3).buffer(reach * 1.2, quad_segs=3)
    closed = shape.buffer(reach, quad_segs=3).buffer(-reach * 1.2, quad_segs=3)
    # A mark is wider than its part, which may lie at the edge of what an outline can hold.
    room = shapely.box(-MAX_MILLIMETRES, -MAX_MILLIMETRES, MAX_MILLIMETRES, MAX_MILLIMETRES)
    return tuple(
        outline_of(largest_piece(part.buffer(reach, quad_segs=3).intersection(room)))
        for part in pieces(shape.difference(opened)) + pieces(closed.difference(shape))
        if part.area > 1.5 * finest**2 and part.length > 7 * finest
    )
