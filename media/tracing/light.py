"""A photo as the tracer sees it: tones that don't depend on the exposure, and their edges."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

#: OpenCV's own annotations don't say what an array holds, so neither can ours.
Pixels: TypeAlias = NDArray[Any]

_OPPONENTS = np.array([[0.3, 0.55, 0.15], [1, -1, 0], [0.4, 0.4, -0.8]], np.float32)


def tones_of(rgb: Pixels, white: float) -> Pixels:
    """Lightness, red-green and yellow-blue, as logarithms: less light only lowers the first."""
    # The floor keeps the noise in black from counting as colour.
    logs = np.log(np.arange(256) / white + 0.15).astype(np.float32)
    return cv2.transform(cv2.LUT(rgb, logs), _OPPONENTS)


def white_of(rgb: Pixels) -> float:
    return max(30.0, float(np.percentile(rgb[::8, ::8].mean(axis=2), 97)))


def is_grey(tones: Pixels) -> bool:
    """Whether the picture has no colour, so that being the paper's colour means nothing."""
    return bool(np.abs(tones[::4, ::4, 1:]).max() < 0.01)


def blurred(pixels: Pixels, sigma: float) -> Pixels:
    return cv2.GaussianBlur(pixels, (0, 0), sigma)


def length(vectors: Pixels) -> Pixels:
    return np.sqrt(cv2.transform(vectors * vectors, np.ones((1, vectors.shape[2]), np.float32)))


def ramp(values: Pixels, low: float | Pixels, high: float | Pixels) -> Pixels:
    """0 up to `low` and 1 from `high`: evidence by degrees, where a threshold would be brittle."""
    return np.clip((values - low) / (high - low), 0, 1).astype(np.float32)


@dataclass(frozen=True, slots=True)
class Edges:
    #: How fast the tones change, per pixel.
    slope: Pixels
    #: About 2 at a crisp step, and 1 on the ramp of a soft shadow.
    crispness: Pixels
    #: The middle lines of all edges, one pixel wide.
    crest: Pixels


def edges_of(tones: Pixels) -> Edges:
    across, down = slopes(tones, 0.9)
    slope = np.hypot(length(across), length(down))
    broad = np.hypot(*map(length, slopes(tones, 2.5)))
    whole = [(part * 8000).astype(np.int16) for part in (across, down)]
    crest = cv2.Canny(whole[0], whole[1], 8, 8, L2gradient=True) > 0
    return Edges(slope, slope / (broad + 1e-4), crest)


def slopes(tones: Pixels, sigma: float) -> tuple[Pixels, Pixels]:
    smooth = blurred(tones, sigma)
    return cv2.Sobel(smooth, -1, 1, 0, scale=1 / 8), cv2.Sobel(smooth, -1, 0, 1, scale=1 / 8)
