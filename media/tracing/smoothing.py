"""Takes the pixels' lumps out of an outline, and keeps its corners and thin parts."""

import cv2
import numpy as np
import shapely
from shapely import LinearRing, Polygon

from games.geometry.polygons import largest_piece
from media.tracing.light import Pixels, ramp

#: How far along the ring each round of smoothing reaches, in pixels.
_REACHES = (1.5, 2.5, 4, 6, 9, 14, 20, 30)
#: A ring that strays less than this from a smooth curve, in pixels, is that curve.
_LUMP = 0.45


def smoothed(shape: Polygon, slope: Pixels | None = None) -> Polygon:
    """With the picture's `slope`, the rings are first laid on its edges, between the pixels."""
    if shape.is_empty:
        return shape
    rings = [_evenly(ring) for ring in (shape.exterior, *shape.interiors)]
    if slope is not None:
        rings = [_on_edge(ring, slope) for ring in rings]
    outer, *holes = map(_smooth, rings)
    result = shapely.make_valid(Polygon(outer, holes), method="structure", keep_collapsed=False)
    body = largest_piece(result)
    # The two sides of a hair-thin neck may have crossed.
    if body.area < 0.99 * result.area or len(body.interiors) < len(holes):
        return shape if slope is None else smoothed(shape)
    return largest_piece(body.simplify(0.02))


def _evenly(ring: LinearRing) -> Pixels:
    """Points about a pixel apart."""
    points = np.array(ring.coords)
    gone = np.append(0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum())
    places = np.linspace(0, gone[-1], max(24, round(gone[-1])), endpoint=False)
    return np.column_stack([np.interp(places, gone, axis) for axis in points.T])


def _on_edge(ring: Pixels, slope: Pixels) -> Pixels:
    normals = _normals(_along(ring, 2))
    offsets = np.linspace(-2, 2, 17)
    places = (ring[:, None] + offsets[:, None] * normals[:, None] - 0.5).astype(np.float32)
    across = cv2.remap(
        slope, places[..., 0], places[..., 1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    # Where the slope has no crest within reach, the point stays.
    crest = np.maximum(across - across[:, [0, -1]].max(axis=1, keepdims=True), 0) ** 2
    shift = crest @ offsets / (crest.sum(axis=1) + 1e-5)
    return np.asarray(ring + shift[:, None] * normals)


def _smooth(ring: Pixels) -> Pixels:
    """Each stretch takes the smoothest curve that stays close to it. At a corner, none does."""
    result, trust = ring, np.ones((len(ring), 1), np.float32)
    for reach in _REACHES:
        if reach > len(ring) / 12:
            break
        # Blurring shrinks a curve, so what it took is blurred and given back.
        curve = _along(ring, reach)
        curve += _along(ring - curve, reach)
        astray = ((ring - curve) * _normals(curve)).sum(axis=1, keepdims=True)
        usual = np.maximum(_along(astray**4, reach), 0) ** 0.25
        trust = np.minimum(trust, 1 - ramp(usual, _LUMP, 2 * _LUMP))
        result = result + trust * (curve - result)
    return result


def _along(values: Pixels, reach: float) -> Pixels:
    """A Gaussian blur round a ring."""
    kept = np.exp(-2 * (np.pi * reach * np.fft.rfftfreq(len(values))) ** 2)
    return np.fft.irfft(np.fft.rfft(values, axis=0) * kept[:, None], len(values), axis=0)


def _normals(ring: Pixels) -> Pixels:
    ahead = np.roll(ring, -1, axis=0) - np.roll(ring, 1, axis=0)
    ahead /= np.linalg.norm(ahead, axis=1, keepdims=True) + 1e-9
    return np.asarray(ahead[:, ::-1] * (1, -1))
