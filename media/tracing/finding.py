"""Finds where things lie: each is a cluster of crisp edges in calm surroundings."""

from dataclasses import dataclass

import cv2
import numpy as np

from media.tracing.clues import paper_under
from media.tracing.light import Edges, Pixels, blurred, is_grey, length, ramp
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


def on_sheet(corners: Pixels, tones: Pixels, edges: Edges) -> Ground:
    area = np.zeros(edges.slope.shape, np.uint8)
    cv2.fillConvexPoly(area, np.rint(corners - 0.5).astype(np.int32), (1,))
    return _ground(shrunk(area > 0, _RIM), tones, edges)


def on_calmest(tones: Pixels, edges: Edges) -> Ground:
    """With no whole sheet in sight, the ground is the large, light and calm part of the picture."""
    everywhere = np.ones(edges.slope.shape, bool)
    calm = ~grown(_marks(edges, everywhere), 2)
    frame = everywhere.copy()
    frame[1:-1, 1:-1] = False
    best, chosen = 0.0, None
    for part in parts(calm, calm.size * 0.05, 4):
        area = hull(part)
        ground = _ground(shrunk(area, _RIM), tones, edges)
        has_things = any(not (patch & ~ground.area).any() for patch in ground.patches)
        # Inside a line or a thing it is calm too.
        lightness = np.median(tones[..., 0][part])
        if not (part & frame).any():
            is_blank_sheet = area.mean() > 0.2 and lightness > np.median(tones[..., 0][~area]) + 0.1
            if not ((has_things or is_blank_sheet) and _has_four_corners(area)):
                continue
        score = np.sqrt(part.sum()) * np.exp(3 * lightness)
        score *= 1 if has_things else 0.3
        if score > best:
            best, chosen = score, ground
    return chosen or _ground(everywhere, tones, edges)


def _has_four_corners(area: Pixels) -> bool:
    ring = rings_of(area)[0]
    return len(cv2.approxPolyDP(ring, 0.015 * cv2.arcLength(ring, closed=True), closed=True)) == 4


def _marks(edges: Edges, area: Pixels) -> Pixels:
    """Crisp edges that stand out from the grain of the ground, or go on from one that does."""
    grain = float(np.percentile(edges.slope[::3, ::3][area[::3, ::3]], 40))
    crisp = edges.crest & area & (edges.crispness > 1.25)
    faint = max(0.007, 3.5 * grain)
    return touching(crisp & (edges.slope > faint), edges.slope > 1.8 * faint)


def _ground(area: Pixels, tones: Pixels, edges: Edges) -> Ground:
    if area.mean() < 0.01:
        return Ground(area, [])
    marks = _marks(edges, area)
    inland = depth(np.pad(area, 1))[1:-1, 1:-1]
    # The ground's own edge may be bent or doubled. A thing that lies across it reaches further in.
    marks = touching(grown(marks, 1.5), inland > 4 * _RIM) & marks
    weight = ramp(edges.slope, 0, 0.05) * marks
    clusters = filled(grown(marks, _REACH))
    kept, strokes = np.zeros_like(area), np.zeros_like(area)
    for cluster in parts(clusters, most=3 * _MOST_THINGS):
        if weight[cluster].sum() > 15 and max(box_of(cluster)[2:]) >= _LEAST_ACROSS + 2 * _REACH:
            kept |= cluster
            if shrunk(cluster, 2 * _REACH).sum() < 0.05 * cluster.sum():
                strokes |= cluster
    if not kept.any():
        return Ground(area, [])
    # An edge may vanish against a shadow, and a pen may have been lifted.
    unlike = _unlike_the_ground(tones, area & ~clusters) & area
    kept |= touching(unlike & grown(kept, 5 * _REACH), kept) | grown(strokes, 3 * _REACH)
    if is_grey(tones):
        # A thing that colour would have filled may be only a little darker, with half an edge.
        spans = np.logical_or.reduce([hull(part) for part in parts(kept, most=_MOST_THINGS)])
        kept |= touching(_unlike_the_ground(tones, area & ~spans, 0.06) & spans & area, kept)
    for beyond in parts(area & ~filled(kept), most=8):
        if beyond.sum() < 0.3 * area.sum() and unlike[beyond].mean() > 0.9:
            kept |= beyond  # The middle of a thing that runs over the edge.
    patches = sorted(parts(filled(kept)), key=lambda patch: -weight[patch].sum())
    return Ground(area, patches[:_MOST_THINGS])


def _unlike_the_ground(tones: Pixels, bare: Pixels, least: float = 0.15) -> Pixels:
    if bare.mean() < 0.01:
        return np.zeros_like(bare)
    return length(blurred(tones, 1.5) - paper_under(tones, bare)) > least
