"""Spreads from a tapped spot over like tones, to find a whole thing or hole that is meant."""

import cv2
import numpy as np

from media.tracing.light import Pixels, blurred, length
from media.tracing.masks import filled, grown, shrunk, touching
from media.tracing.views import View

#: How far a part's tones may be from those under the finger.
_TOLERANCES = (0.012, 0.02, 0.035, 0.06, 0.1, 0.15, 0.22, 0.32, 0.45)


def part_at(view: View, spot: Pixels, within: Pixels, least: float, most: float) -> Pixels | None:
    """The smallest part that ends in edges all round, or else in the most of them."""
    apart, height = tones_apart(view, spot), wall_heights(view)
    open_ground = shrunk(within, 3)
    by_a_high_wall = grown(height > 0.12, 2)
    best, chosen, is_firm = 0.75, None, False
    for tolerance in _TOLERANCES:
        # The more that tones may differ, the higher an edge must be to count.
        walls = height > tolerance / 2
        by_a_wall = grown(height > max(0.02, tolerance / 2), 2)
        like = (apart < tolerance) & within
        part = touching(like & ~walls, grown(spot, 2), connectivity=4)
        if part.sum() > most or part[[0, -1]].any() or part[:, [0, -1]].any():
            break
        part = filled(grown(part, 1.5)) & within
        if part.sum() < least:
            continue
        new_edge = part & ~shrunk(part, 1) & open_ground
        share = by_a_wall[new_edge].mean() if new_edge.any() else 1
        if chosen is not None and best > 0.9 and part.sum() > 5 * chosen.sum():
            break
        if chosen is not None and is_firm:
            # It may still fill out its corners, but not spill into the next part.
            if share < 0.9 or part.sum() > 1.5 * chosen.sum():
                break
            chosen = part
        # A large part with an open side has most likely leaked into something else.
        elif share > (0.9 if part.sum() > most / 3 else min(best, 0.9)):
            best, chosen = share, part
            is_firm = not new_edge.any() or bool(by_a_high_wall[new_edge].mean() > 0.9)
    return chosen


def tones_apart(view: View, spot: Pixels) -> Pixels:
    tones = blurred(view.tones, 1)
    return length(tones - tones[spot][0])


def wall_heights(view: View) -> Pixels:
    """On each crisp edge, the step in tone across it. Grain and a JPEG's ripples have little."""
    edges = view.edges
    # Logarithms magnify the noise in dark places.
    light = np.exp(blurred(view.tones[..., 0], 2))
    steep = edges.slope * light > max(0.004, 2.5 * float(np.median(edges.slope * light)))
    walls = edges.crest & steep & (edges.crispness > 1.4)
    walls &= edges.slope > 0.1 * cv2.dilate(edges.slope, np.ones((25, 25), np.uint8))
    # Logarithms magnify ripples in a strong colour, whose weakest channel is dark.
    height = 4 * edges.slope * walls / (1 + length(view.tones[..., 1:]))
    return cv2.dilate(height, cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)))
