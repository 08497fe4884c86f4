"""Tells whether the model's outline can be trusted. Its own confidence is only one sign."""

import cv2
import numpy as np

from media.tracing.light import Pixels
from media.tracing.masks import box_of, filled, grown, overlap, shrunk
from media.tracing.model.choosing import Candidate
from media.tracing.model.outlining import Outlined
from media.tracing.photo import Survey
from media.tracing.views import View


def doubts_about(
    thing: Candidate, close: Outlined, survey: Survey, *, has_rival: bool
) -> tuple[str, ...]:
    view, mask = close.look.view, close.mask
    overlaps = [(overlap(view.mask_of(one.shape), mask), one) for one in survey.silhouettes]
    is_confirmed = any(share > 0.9 for share, _ in overlaps)
    is_contradicted = any(0.05 < share < 0.75 and not one.doubts for share, one in overlaps)
    is_steady = close.guess.confidence > 0.85 and close.guess.stability > 0.9
    is_clear = is_steady and close.constancy > 0.75 and _share_on_edges(mask, view) > 0.8
    is_alone = not has_rival and thing.distinctness > 0.3
    across = max(box_of(mask)[2:]) * view.step[0]
    doubts = {
        "runs_off": thing.cut_off > 0,
        "which_thing": not is_confirmed and (not is_alone or _is_framed(mask, view)),
        "unclear": not is_confirmed and (is_contradicted or not is_clear),
        "small": across < max(30, max(survey.size) / 40),
    }
    return tuple(code for code, holds in doubts.items() if holds)


def _share_on_edges(mask: Pixels, view: View) -> float:
    """How much of the outline has an edge that is stronger than the ground's grain."""
    slope = view.edges.slope
    around = ~grown(mask, 4)
    grain = float(np.median(slope[around])) if around.any() else 0
    nearby = cv2.dilate(slope, np.ones((5, 5), np.uint8))[mask & ~shrunk(mask, 1)]
    return float((nearby > max(0.008, 2 * grain)).mean()) if nearby.size else 0


def _is_framed(mask: Pixels, view: View) -> bool:
    """Whether it is what shows through a ring: like the ground, but not like its own border."""
    body = filled(mask)
    border, beyond = grown(body, 5) & ~grown(body, 2), ~grown(body, 0.1 * max(mask.shape))
    if not (border.any() and beyond.any()):
        return False
    inside, near, far = (np.median(view.tones[part], axis=0) for part in (mask, border, beyond))
    return bool(np.linalg.norm(inside - far) < 0.4 * np.linalg.norm(near - far))
