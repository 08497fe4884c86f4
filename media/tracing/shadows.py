"""Takes off a shadow so hard that its edge passed for a thing's: it is the thing's shape, moved."""

import cv2
import numpy as np

from media.tracing.clues import Clues
from media.tracing.light import Pixels
from media.tracing.masks import box_of, grown, shrunk, touching

_DIRECTIONS = 24
_COARSE = 140


def hard_shadow(mask: Pixels, clues: Clues) -> Pixels:
    """The part of the mask that is the shadow of the rest. It is usually empty."""
    rim = mask & ~shrunk(mask, 2)
    grey = mask & (clues.tint < 0.04 + 0.15 * clues.darkness) & ~grown(clues.wall > 0.7, 1)
    # In a grey picture every part has a shadow's colour, so its shape must say more.
    best, shadow = 0.8 if clues.is_grey else 0.7, np.zeros_like(mask)
    for darkest in (0.4, 0.6, 0.8):
        calm = grey & (clues.darkness > 0.08) & (clues.darkness < darkest)
        calm = touching(grown(shrunk(calm, 1), 1), grown(rim, 2), connectivity=4)
        body = grown(shrunk(mask & ~grown(calm, 1.5), 2), 2)
        shade = mask & ~body & grown(calm, 5)
        if calm.sum() < 0.03 * mask.sum() or body.sum() < 0.4 * mask.sum():
            continue
        # The dim side of a dark thing goes over into the rest. A shadow meets it in an edge.
        seam = shade & grown(body, 1)
        if not seam.any() or grown(clues.wall > 0.5, 2)[seam].mean() < 0.7:
            continue
        # A shadow hugs the thing, where a plug or a blade sticks out of it.
        if shade.sum() > 0.35 * seam.sum() ** 2:
            continue
        if np.median(clues.unlike[body]) < 1.4 * np.median(clues.unlike[shade]):
            continue
        fit = _fit(body, shade, max(box_of(mask)[2:]))
        if fit > best:
            best, shadow = fit, shade
    return shadow


def _fit(body: Pixels, shade: Pixels, size: int) -> float:
    """How well the shade matches the body's trail, when that is dragged the best way."""
    scale = min(1, _COARSE / size)
    body, shade = (
        cv2.resize(part.astype(np.float32), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        for part in (body, shade)
    )
    best = 0.0
    for angle in np.linspace(0, 2 * np.pi, _DIRECTIONS, endpoint=False):
        trail = body.copy()
        for step in range(1, int(0.3 * size * scale)):
            move = np.array([[1, 0, step * np.cos(angle)], [0, 1, step * np.sin(angle)]])
            trail = np.maximum(trail, cv2.warpAffine(body, move, body.shape[::-1]))
            cast = trail - body
            shared, total = float(np.minimum(cast, shade).sum()), float(cast.sum())
            best = max(best, shared / (total + float(shade.sum()) - shared + 1e-6))
            if shared < 0.5 * total:
                break
    return best
