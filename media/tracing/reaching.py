"""Finds the part of a thing, or beside it, that a tap means: the near, alike and well bounded."""

from dataclasses import dataclass

import cv2
import numpy as np

from media.tracing.light import Pixels, blurred, ramp
from media.tracing.masks import box_of, depth, filled, grown, shrunk, touching
from media.tracing.spreading import tones_apart, wall_heights
from media.tracing.views import View

#: How far a tap may reach over ground just like its own, in fingers.
_REACHES = np.geomspace(1.25, 60, 14)
#: Crossing an edge costs this many fingers for each pixel, times its height.
_WALL = 30
_BARRED = 1e6
#: Tones this far from the spot's cost twice as much to pass.
_ALIKE = 0.1
#: With less merit than the first, a part is as good as any other. From the second, it is trusted.
_GUESSED, _TRUSTED = 0.3, 0.8


@dataclass(frozen=True)
class Region:
    mask: Pixels
    #: The share of its new outline that follows an edge, less the risk that it is too much.
    merit: float

    @property
    def is_guessed(self) -> bool:
        return self.merit < _GUESSED

    @property
    def is_trusted(self) -> bool:
        return self.merit >= _TRUSTED


def part_near(
    view: View, spot: Pixels, within: Pixels, finger: float, *, whole: float, most: float
) -> Region:
    """Lengths and areas are in the view's pixels. `whole` is the area of the thing corrected,
    and `most` the share of it that may change. Where no edge bounds a part, it is a dab.
    """
    height, apart = wall_heights(view), tones_apart(view, spot)
    cost = (1 + (apart / _ALIKE) ** 2) / finger + _WALL * height
    far = _distances(np.where(within, cost, _BARRED), spot)
    # A tap that lands on an edge doesn't pay for stepping off it.
    far -= min(_REACHES[-1], far[grown(spot, 2) & ~grown(spot, 1)].min())
    height = cv2.dilate(height, np.ones((3, 3), np.uint8))
    open_ground, away = shrunk(within, 2), depth(~spot)

    found: list[tuple[tuple[slice, slice], Region]] = []
    for reach in _REACHES:
        reached = (far < reach) | spot
        box = _box_round(reached, int(6 + finger))
        mask = _rounded(reached[box], spot[box], within[box], finger)
        if found and mask.sum() > most * whole:
            break
        inland = depth(np.pad(mask, 1))[1:-1, 1:-1]
        border = height[box][mask & (inland < 1.2) & open_ground[box]]
        # She taps in the thick of what she means, so a part that trails far off has leaked.
        trail = away[box][mask].max() / inland[away[box] <= finger / 2].max()
        risk = 0.25 * np.log(max(1, trail / 4)) + 2 * mask.sum() / whole
        found.append((box, Region(mask, _merit(border, apart[box][mask], risk))))
    box, best = max(found, key=lambda one: one[1].merit)
    if best.is_guessed:
        box, best = found[0]
    mask = np.zeros_like(within)
    mask[box] = best.mask
    return Region(mask, best.merit)


def _merit(border: Pixels, apart: Pixels, risk: float) -> float:
    """`border` has the edge's height all along the new outline, and `apart` the tones within."""
    border = border if border.size else np.ones(1)
    # A part of one tone with strong edges all round is plain to see, however large or long.
    walled = np.interp(np.mean(border > 0.08), (0.8, 0.95), (0, 1))
    plain = walled * np.interp(np.mean(apart < _ALIKE), (0.5, 0.75), (0, 1))
    return float(ramp(border, 0.02, 0.1).mean() - risk * (1 - 0.9 * plain))


def _box_round(mask: Pixels, margin: int) -> tuple[slice, slice]:
    left, top, width, height = box_of(mask)
    return (
        slice(max(0, top - margin), top + height + margin),
        slice(max(0, left - margin), left + width + margin),
    )


def _rounded(reached: Pixels, spot: Pixels, within: Pixels, finger: float) -> Pixels:
    """Up to the middle of the edges round it, without specks, frays or what lies past a neck."""
    mask = filled(grown(reached, 1.5))
    # Where it meets the old outline, it keeps its corners.
    mask |= grown(mask, 2) & ~within
    smooth = blurred(mask.astype(np.float32), max(1, 0.25 * finger)) > 0.5
    return touching((smooth | grown(spot, 0.4 * finger)) & within | spot, spot, connectivity=4)


def _distances(cost: Pixels, spot: Pixels) -> Pixels:
    """The cost of the cheapest way from the spot to each pixel, with only so many bends."""
    width = cost.shape[1] + 2
    costs = np.pad(cost.astype(np.float64), 1, constant_values=_BARRED).ravel()
    size = costs.size
    costs = np.pad(costs, (0, width + 1), constant_values=_BARRED)
    far = np.full_like(costs, _BARRED)
    far[:size][np.pad(spot, 1).ravel()] = 0
    # Laid out in rows of these lengths, the columns run across, down and along both diagonals.
    ways = []
    for stride, step in ((1, 1), (width, 1), (width - 1, 2**0.5), (width + 1, 2**0.5)):
        end = len(far) // stride * stride
        for order in (1, -1):
            lines = costs[:end].reshape(-1, stride)[::order]
            ways.append((far[:end].reshape(-1, stride)[::order], np.cumsum(step * lines, axis=0)))
    for _ in range(3):
        for lines, spent in ways:
            lines[:] = np.minimum.accumulate(lines - spent, axis=0) + spent
    return far[:size].reshape(-1, width)[1:-1, 1:-1]
