"""Finds where the paper shows through a thing."""

import numpy as np

from media.tracing.clues import Clues
from media.tracing.light import Pixels, ramp
from media.tracing.masks import box_of, depth, filled, grown, parts

_AROUND = 8


def holes_in(clues: Clues, allowed: Pixels) -> Pixels:
    """The best lit part of each hole: calm, of the paper's colour, with a solid rim."""
    holes = np.zeros_like(allowed)
    edged = grown(clues.wall > 0.5, 1.5) | (clues.coloured > 0.9)
    # The first finds a hole in deep shade, and the second one in a light grey thing.
    for solid in (0.45, 0.15):
        walls = edged | (clues.darkness > solid)
        body = filled(walls)
        inland = depth(body)
        for whole in parts(body & ~walls & allowed, least=8):
            left, top, width, height = box_of(whole)
            near = np.s_[
                max(0, top - _AROUND) : top + height + _AROUND,
                max(0, left - _AROUND) : left + width + _AROUND,
            ]
            cell = whole[near]
            # Behind a mere line there may as well be a pale thing.
            if np.percentile(inland[near][grown(cell, 1) & ~cell], 25) > 5:
                holes[near] |= _paper_in(cell, clues, near)
    return holes


def _paper_in(cell: Pixels, clues: Clues, near: tuple[slice, slice]) -> Pixels:
    darkness, tint = clues.darkness[near], clues.tint[near]
    lit = cell & (darkness <= np.percentile(darkness[cell], 40))
    rim = grown(cell, 4) & ~grown(cell, 2)
    beyond = grown(cell, _AROUND) & ~grown(cell, 4)
    if not beyond.any():
        return np.zeros_like(cell)
    dim = float(np.median(darkness[lit]))
    shade = max(dim, 0)

    tinted = np.median(tint[lit])
    # A small spot that is brighter than the paper, or as bright and tinted, is a highlight.
    brightest = -0.09 if cell.sum() > 400 else -0.035 if tinted < 0.04 else 0.03
    is_lit_like_paper = brightest < dim < 0.3
    is_tinted = tinted > 0.035 + 0.1 * shade + 0.12 * np.median(tint[beyond])
    firm = np.maximum(ramp(darkness - shade, 0.1, 0.3), clues.coloured[near])[rim].mean()
    # The rim's shadow slopes more steeply in a narrow hole than in a wide one.
    dusk = 0.25 * (np.median(clues.unlike[near][rim]) - shade) / max(3, cell.sum() ** 0.5 / 2)
    is_calm = np.median(clues.slope[near][lit]) < 2 * clues.grain + 0.002 + dusk
    # With no colour to tell metal from paper, a small patch among light ones is a gleam.
    if clues.is_grey and cell.sum() <= 400 and np.percentile(darkness[beyond], 25) < shade + 0.35:
        return np.zeros_like(cell)
    is_paper = is_lit_like_paper and not is_tinted and firm > 0.6 and is_calm
    return np.asarray(lit & bool(is_paper))
