"""What each pixel round a thing says: how it differs from the paper, and whether it is an edge."""

from dataclasses import dataclass

import cv2
import numpy as np

from media.tracing.light import Pixels, blurred, is_grey, length, ramp, slopes
from media.tracing.views import View


@dataclass(frozen=True, slots=True)
class Clues:
    #: How much darker than the bare paper would be there, as a logarithm.
    darkness: Pixels
    #: How far the colour is from the paper's, whatever the lightness.
    tint: Pixels
    #: From 0 to 1: a colour that no shadow has.
    coloured: Pixels
    #: From 0 to 1: on a thing's edge, rather than a shadow's or none.
    edge: Pixels
    #: The same, on the edges' middle lines only.
    wall: Pixels
    #: How unlike the paper it is, in lightness and colour together.
    unlike: Pixels
    slope: Pixels
    #: The usual slope on the bare paper.
    grain: float
    is_grey: bool


def clues_in(view: View, bare: Pixels) -> Clues:
    """`bare` is where no thing lies, though its shadow may."""
    edges = view.edges
    apart = blurred(view.tones, 0.7) - paper_under(view.tones, bare)
    darkness, tint = -apart[..., 0], length(apart[..., 1:])
    grain = float(np.median(edges.slope[bare]))

    # A shadow is lit by the room and by the thing itself, so the deeper it is, the more tinted.
    beside = cv2.dilate(blurred(tint, 2), np.ones((41, 41), np.uint8))
    shadows_tint = np.maximum(0.05 + 0.2 * np.maximum(darkness, 0), 0.45 * beside)
    coloured = ramp(tint, shadows_tint, shadows_tint + 0.1)

    # Logarithms magnify the noise in dark places.
    faint = max(0.005, 2.5 * grain) * np.exp(0.7 * np.maximum(blurred(darkness, 2), 0))
    clear = ramp(edges.slope, faint, 2.5 * faint)
    # Phones sharpen, which draws a weak echo beside each strong edge.
    foremost = edges.slope / (cv2.dilate(edges.slope, np.ones((7, 7), np.uint8)) + 1e-6)
    hue = np.hypot(*map(length, slopes(np.ascontiguousarray(view.tones[..., 1:]), 1.2)))
    changes_colour = ramp(hue / (edges.slope + 1e-6), 0.5, 0.8) * ramp(hue, faint, 3 * faint)
    crisp = ramp(edges.crispness, 1.3, 1.75)
    real = clear * np.maximum(crisp, changes_colour)
    wall = real * ramp(foremost, 0.15, 0.4) * edges.crest
    nearest = edges.slope / (cv2.dilate(edges.slope, np.ones((3, 3), np.uint8)) + 1e-6)
    edge = (0.4 * clear + 0.6 * real) * nearest * foremost
    unlike = np.hypot(darkness, 1.5 * tint)
    return Clues(
        darkness, tint, coloured, edge, wall, unlike, edges.slope, grain, is_grey(view.tones)
    )


def paper_under(tones: Pixels, bare: Pixels) -> Pixels:
    """The tones of the paper as if nothing lay on it: a smooth surface that ignores shadows."""
    height, width = bare.shape
    y, x = np.meshgrid(np.linspace(-1, 1, 48), np.linspace(-1, 1, 48), indexing="ij")
    terms = np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=2)
    known = cv2.resize(bare.astype(np.uint8), (48, 48), interpolation=cv2.INTER_NEAREST) > 0
    samples = cv2.resize(blurred(tones, 1.5), (48, 48), interpolation=cv2.INTER_NEAREST)[known]
    weights = np.ones(len(samples))
    stiffness = np.diag([1e-6, 0.01, 0.01, 0.2, 0.2, 0.2])
    for _ in range(6):
        weighted = terms[known].T * weights
        fit = np.linalg.solve(weighted @ terms[known] + stiffness, weighted @ samples)
        darker = (terms[known] @ fit - samples)[:, 0]
        weights = 1 / (1 + (darker / np.where(darker > 0, 0.02, 0.06)) ** 2)
    return np.asarray(cv2.resize((terms @ fit).astype(np.float32), (width, height)))
