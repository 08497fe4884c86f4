"""Fills a pen line, out to its outer edge. Gaps are closed straight across."""

from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np
from shapely import MultiPoint

from media.tracing.light import Pixels, blurred, length
from media.tracing.masks import box_of, depth, filled, grown, parts, rings_of, shrunk, touching
from media.tracing.views import View

_GAPS = (0.004, 0.01, 0.02, 0.04, 0.08, 0.14)  # half their width, as shares of the drawing's size


@dataclass(frozen=True, slots=True)
class _Drawn:
    mask: Pixels
    #: The width of the line, and of its widest gap, as shares of the silhouette's size.
    pen: float
    gap: float
    #: The share of the inside that is neither bare paper nor line.
    covered: float
    #: How much darker or more coloured the line is than the paper on both its sides.
    strength: float


def drawn_in(view: View, allowed: Pixels, bare: Pixels) -> list[_Drawn]:
    tones = blurred(view.tones, 0.6)
    # The paper is the picture with every thin dark line painted out, so shadows stay in it.
    size = max(15, max(allowed.shape) // 22) | 1
    closed = cv2.morphologyEx(
        blurred(view.rgb, 0.8), cv2.MORPH_CLOSE, np.ones((size, size), np.uint8)
    )
    paper_tones = View(closed, view.white, view.box).tones
    contrast = length(paper_tones - tones)
    contrast = np.maximum(contrast - np.median(contrast[bare]), 0) * allowed
    faint = max(0.03, 1.5 * float(np.percentile(contrast[bare | ~allowed], 95)))
    ink = contrast > np.maximum(faint, 0.45 * cv2.dilate(contrast, np.ones((7, 7), np.uint8)))
    if not ink.any():
        return []
    ink = touching(ink, contrast > max(1.5 * faint, 0.4 * np.percentile(contrast[ink], 90)))
    if not ink.any():
        return []
    pen = 2 * float(np.percentile(depth(ink)[ink], 90))

    found = []
    for silhouette in parts(_closed(ink, pen), least=(4 * pen) ** 2, most=12):
        mask, gap = _with_chords(silhouette, ink)
        across = max(box_of(mask)[2:])
        inside = shrunk(mask, 2 * pen + 1)
        if not inside.any():
            continue
        line = ink & mask & ~inside
        inner = ink & ~touching(ink, line) & mask
        loops = _loops(inner, pen)
        for loop in parts(loops, least=(4 * pen) ** 2):
            mask &= ~shrunk(_with_chords(loop, ink)[0], pen)
        outer = grown(mask, 8) & ~grown(filled(mask), 3) & allowed
        usual = np.median(tones[outer if outer.any() else bare], axis=0)
        unlike = length(paper_tones - usual) > 0.25
        covered = float(unlike[inside | outer].mean())
        covered = max(
            covered,
            float(ink[inside & ~grown(loops, pen)].sum() / inside.sum()),
            2 * float(unlike[outer].sum() / (outer.sum() + 1)),
        )
        strength = float(np.median(contrast[line])) if line.any() else 0
        found.append(_Drawn(mask, pen / across, gap / across, covered, strength))
    return found


def _loops(ink: Pixels, pen: float) -> Pixels:
    """The holes drawn inside a silhouette. A word has a stem or stroke that goes round no loop."""
    loops = np.zeros_like(ink)
    for marks in _words(ink, pen):
        word = np.logical_or.reduce(marks)
        share = max(max(box_of(mark)[2:]) for mark in marks) / max(box_of(word)[2:])
        closed = _closed(word, pen, tuple(gap * share for gap in _GAPS[:5]))
        rim = closed & ~shrunk(closed, 1.5 * pen + 1)
        if all(rim[mark].mean() > 0.8 for mark in marks):
            loops |= closed
    return loops


def _words(ink: Pixels, pen: float) -> list[list[Pixels]]:
    """Marks of a like size that stand close together."""
    marks = [mark & ink for mark in parts(grown(ink, 1), least=(2 * pen) ** 2)]
    sizes = [max(box_of(mark)[2:]) for mark in marks]
    shapes = [MultiPoint(np.vstack(rings_of(mark))).convex_hull for mark in marks]
    word_of = np.arange(len(marks))
    for a, b in combinations(range(len(marks)), 2):
        small, large = sorted((sizes[a], sizes[b]))
        if large < 2.5 * small and shapes[a].distance(shapes[b]) < 0.7 * small:
            word_of[word_of == word_of[b]] = word_of[a]
    return [[marks[at] for at in np.flatnonzero(word_of == word)] for word in np.unique(word_of)]


def _closed(ink: Pixels, pen: float, gaps: tuple[float, ...] = _GAPS) -> Pixels:
    """All that the ink encloses, with no wider gaps closed than are needed."""
    size = max(box_of(ink)[2:])
    room = int(size * gaps[-1]) + 3
    wide = np.pad(ink, room)
    away = depth(~wide)
    inside = filled(wide) & ~wide
    for gap in gaps:
        reach = max(1.5, gap * size)
        thick = filled(away <= reach)
        cores = thick & (away > reach) & ~inside
        # A bay with a narrow mouth is no gap: what is added must outweigh what is there.
        if cores.any():
            more = touching(shrunk(thick, reach) & ~wide, cores, connectivity=4) & ~inside
            if more.sum() > (0.1 if gap <= 0.02 else 1) * inside.sum():
                inside |= more
    # Ends that overshoot are left off.
    body = filled(inside | (wide & grown(inside, 1.5 * pen + 1)))
    return body[room:-room, room:-room]


def _with_chords(silhouette: Pixels, ink: Pixels) -> tuple[Pixels, float]:
    """The silhouette with a straight edge wherever its own has no ink, and the longest such."""
    ring = max(rings_of(silhouette), key=len)
    ring = ring[grown(ink, 1)[ring[:, 1], ring[:, 0]]]
    if len(ring) < 3:
        return silhouette, 0
    mask = cv2.fillPoly(np.zeros(silhouette.shape, np.uint8), [ring], (1,)) > 0
    return mask, float(np.linalg.norm(ring - np.roll(ring, 1, axis=0), axis=1).max())
