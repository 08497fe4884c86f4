"""Tells whether a traced thing can be trusted, and if not, what is in the way."""

import numpy as np

from media.tracing.clues import Clues
from media.tracing.light import Pixels
from media.tracing.masks import grown, shrunk


def doubts_about(mask: Pixels, clues: Clues, stray: Pixels, shadows: Pixels) -> tuple[str, ...]:
    """`stray` is the part of its patch that went to no thing, and `shadows` what was taken off."""
    if clues.grain > 0.012:
        return ("busy",)
    rim = mask & ~shrunk(mask, 1)
    close = grown(mask, 3)
    beside = grown(mask, 6) & ~close
    if (shadows & beside).any():
        return ("shadow",)
    contrast = float(np.percentile(clues.unlike[mask], 75))
    if contrast < 0.2:
        return ("pale",)

    # Some of the outline follows no edge, or an edge or a body like the thing's was left outside.
    unseen = (rim & ~grown(clues.wall > 0.5, 2)).sum() / rim.sum()
    left_out = stray & ~close
    edges_left = (left_out & (clues.wall > 0.7) & (clues.slope > 0.025)).sum() / rim.sum()
    body_left = (left_out & (clues.unlike > 0.6 * contrast)).sum() / mask.sum()
    if unseen + 3 * edges_left + body_left < 0.3:
        return ()
    is_in_shade = beside.any() and np.percentile(clues.darkness[beside], 80) > 0.2
    return ("shadow",) if is_in_shade and contrast > 0.4 else ("pale",)


def is_seen(mask: Pixels, clues: Clues) -> bool:
    """Whether it has an edge and a body of its own, as a stain of light or a crease has not."""
    rim = mask & ~shrunk(mask, 1)
    edged = grown((clues.wall > 0.5) | (clues.coloured > 0.5), 2)[rim].mean()
    stands_out = np.percentile(clues.unlike[mask], 90) > 0.1
    return bool(edged > 0.5 and stands_out and shrunk(mask, 1.5).any())
