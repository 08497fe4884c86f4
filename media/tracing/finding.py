"""Finds where things lie: each is a cluster of crisp edges in calm surroundings."""

from dataclasses import dataclass

import cv2
import numpy as np

from media.tracing.light import Edges, Pixels, ramp
from media.tracing.masks import (
    box_of,
    depth,
    filled,
    grown,
    hull,
    parts,
    rings_of,
    shrunk,
    touching,
)

_MOST_THINGS = 24
_REACH = 5
_RIM = 4
_LEAST_ACROSS = 9


@dataclass(frozen=True, slots=True)
class Ground:
    """What the things lie on, and a generous patch of it round each."""

    area: Pixels
    patches: list[Pixels]


def on_sheet(corners: Pixels, edges: Edges) -> Ground:
    area = np.zeros(edges.slope.shape, np.uint8)
    cv2.fillConvexPoly(area, np.rint(corners - 0.5).astype(np.int32), (1,))
    return _ground(shrunk(area > 0, _RIM), edges)


def on_calmest(tones: Pixels, edges: Edges) -> Ground:
    """With no whole sheet in sight, the ground is the large, light and calm part of the picture."""
    everywhere = np.ones(edges.slope.shape, bool)
    calm = ~grown(_marks(edges, everywhere), 2)
    frame = everywhere.copy()
    frame[1:-1, 1:-1] = False
    best, chosen = 0.0, None
    for part in parts(calm, calm.size * 0.05, 4):
        area = hull(part)
        ground = _ground(shrunk(area, _RIM), edges)
        has_things = any(not (patch & ~ground.area).any() for patch in ground.patches)
        # Inside a line or a thing it is calm too.
        if not (part & frame).any() and not (has_things and _has_four_corners(area)):
            continue
        score = np.sqrt(part.sum()) * np.exp(3 * np.median(tones[..., 0][part]))
        score *= 1 if has_things else 0.3
        if score > best:
            best, chosen = score, ground
    return chosen or _ground(everywhere, edges)


def _has_four_corners(area: Pixels) -> bool:
    ring = rings_of(area)[0]
    return len(cv2.approxPolyDP(ring, 0.015 * cv2.arcLength(ring, closed=True), closed=True)) == 4


def _marks(edges: Edges, area: Pixels) -> Pixels:
    """Crisp edges that stand out from the grain of the ground, or go on from one that does."""
    grain = float(np.percentile(edges.slope[::3, ::3][area[::3, ::3]], 40))
    crisp = edges.crest & area & (edges.crispness > 1.25)
    faint = max(0.007, 3.5 * grain)
    return touching(crisp & (edges.slope > faint), edges.slope > 1.8 * faint)


def _ground(area: Pixels, edges: Edges) -> Ground:
    if area.mean() < 0.01:
        return Ground(area, [])
    marks = _marks(edges, area)
    inland = depth(np.pad(area, 1))[1:-1, 1:-1]
    # The ground's own edge may be bent or doubled. A thing that lies across it reaches further in.
    marks = touching(grown(marks, 1.5), inland > 4 * _RIM) & marks
    weight = ramp(edges.slope, 0, 0.05) * marks
    found = []
    for patch in parts(filled(grown(marks, _REACH)), most=3 * _MOST_THINGS):
        if max(box_of(patch)[2:]) >= _LEAST_ACROSS + 2 * _REACH:
            found.append((float(weight[patch].sum()), patch))
    found.sort(key=lambda pair: -pair[0])
    return Ground(area, [patch for strength, patch in found[:_MOST_THINGS] if strength > 15])
