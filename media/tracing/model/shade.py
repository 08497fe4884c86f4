"""Tells a hard shadow on any ground: the ground's colours, darker, in the thing's shape, moved."""

import cv2
import numpy as np

from media.tracing.light import Pixels
from media.tracing.masks import box_of, filled, grown
from media.tracing.model.colours import Colours

_JUDGED_AT = 128
#: How far a shadow may fall, as a share of the thing's size.
_FURTHEST = 0.3


def shade_round(mask: Pixels, colours: Colours) -> Pixels:
    """The pixels that could be the ground in shade. Those of a grey thing on white could."""
    ground = ~grown(filled(mask), 3)
    return np.asarray(colours.shares_in_shade(ground)[colours.bins] > 0.001)


def is_its_shadow(part: Pixels, thing: Pixels, shade: Pixels) -> bool:
    if not part.any() or not thing.any() or shade[part].mean() < 0.7:
        return False
    scale = _JUDGED_AT / max(part.shape)
    part, thing, shade = (
        cv2.resize(mask.astype(np.float32), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        for mask in (part, thing, shade & ~thing)
    )
    reach = max(1, round(_FURTHEST * max(box_of(thing > 0.5)[2:])))

    def under_the_moved_thing(weights: Pixels) -> Pixels:
        return cv2.matchTemplate(np.pad(weights, reach), thing, cv2.TM_CCORR)

    covered = under_the_moved_thing(part) / max(1, part.sum())
    dark = under_the_moved_thing(shade) / (under_the_moved_thing(1 - thing) + 1)
    return bool(((covered > 0.8) & (dark > 0.7)).any())
