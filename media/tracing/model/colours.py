"""Tells a thing from its ground by colour: a pattern's colours are all over the picture."""

from dataclasses import dataclass

import numpy as np

from media.tracing.light import Pixels, blurred, tones_of
from media.tracing.views import View

_STEPS = np.array([0.16, 0.1, 0.1], np.float32)
_LEVELS = 40
#: A colour counts as the ground's by half once it is a tenth as common there as in the thing.
_GROUND_WEIGHT = 10
#: What a shadow leaves of a pixel's levels.
_SHADES = (0.3, 0.38, 0.46, 0.55, 0.65)


@dataclass(frozen=True, slots=True)
class Colours:
    view: View
    #: For each pixel, the number of its colour.
    bins: Pixels

    def shares(self, mask: Pixels) -> Pixels:
        return _shares(self.bins[mask])

    def shares_in_shade(self, mask: Pixels) -> Pixels:
        some = self.view.rgb[mask][::7]
        if not len(some):
            return self.shares(mask)
        darker = np.stack([some * shade for shade in _SHADES]).astype(np.uint8)
        return _shares(_bins(tones_of(darker, self.view.white)).ravel())

    def distinctness(self, mask: Pixels, ground: Pixels) -> float:
        """Near 1 if the ground has none of the mask's colours, and near 0.1 if it has the same."""
        inside, outside = self.shares(mask), self.shares(ground)
        return float((inside**2 / (inside + _GROUND_WEIGHT * outside + 1e-9)).sum())

    def strangeness(self, ground: Pixels) -> Pixels:
        """For each pixel, near 1 if the ground hardly has its colour."""
        return np.asarray(1 / (1 + 1000 * self.shares(ground)), np.float32)[self.bins]


def colours_of(view: View) -> Colours:
    return Colours(view, _bins(blurred(view.tones, 0.7)))


def _bins(tones: Pixels) -> Pixels:
    steps = np.floor(tones / _STEPS + 0.5).astype(np.int32) + _LEVELS // 2
    return np.asarray(steps.clip(0, _LEVELS - 1) @ np.array([1, _LEVELS, _LEVELS**2]))


def _shares(bins: Pixels) -> Pixels:
    return np.asarray(np.bincount(bins, minlength=_LEVELS**3) / max(1, len(bins)))
