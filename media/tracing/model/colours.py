"""Tells a thing from its ground by colour: a pattern's colours are all over the picture."""

from dataclasses import dataclass

import numpy as np

from media.tracing.light import Pixels, blurred
from media.tracing.views import View

_STEPS = np.array([0.16, 0.1, 0.1], np.float32)
#: A colour counts as the ground's by half once it is a tenth as common there as in the thing.
_GROUND_WEIGHT = 10


@dataclass(frozen=True, slots=True)
class Colours:
    #: For each pixel, the number of its colour.
    bins: Pixels

    def shares(self, mask: Pixels) -> Pixels:
        counts = np.bincount(self.bins[mask], minlength=self.bins.max() + 1)
        return np.asarray(counts / max(1, counts.sum()))

    def distinctness(self, mask: Pixels, ground: Pixels) -> float:
        """Near 1 if the ground has none of the mask's colours, and near 0.1 if it has the same."""
        inside, outside = self.shares(mask), self.shares(ground)
        return float((inside**2 / (inside + _GROUND_WEIGHT * outside + 1e-9)).sum())

    def strangeness(self, ground: Pixels) -> Pixels:
        """For each pixel, near 1 if the ground hardly has its colour."""
        return np.asarray(1 / (1 + 1000 * self.shares(ground)), np.float32)[self.bins]


def colours_of(view: View) -> Colours:
    steps = np.floor(blurred(view.tones, 0.7) / _STEPS + 0.5).astype(np.int32)
    _, bins = np.unique(steps @ np.array([1, 1 << 8, 1 << 16]), return_inverse=True)
    return Colours(bins.reshape(steps.shape[:2]))
