"""Tells whether a traced thing can be trusted, and if not, what is in the way."""

import numpy as np

from media.tracing.clues import Clues
from media.tracing.light import Pixels
from media.tracing.masks import box_of, filled, grown, shrunk

LOG=[]
def doubts_about(mask: Pixels, clues: Clues, stray: Pixels) -> list[str]:
    """`stray` is the part of its patch that went to no thing."""
    rim = mask & ~shrunk(mask, 1)
    unseen = rim & ~grown(clues.wall > 0.5, 2)
    left_out = (stray & ~grown(mask, 3) & (clues.wall > 0.7)).sum() / rim.sum()
    beside = grown(mask, 5) & ~grown(mask, 2)
    lost = (stray & ~grown(mask,2) & (clues.unlike > 0.7*np.median(clues.unlike[mask]))).sum()/mask.sum()
    LOG.append((mask.sum(), unseen.sum() / rim.sum(), left_out, lost, np.median(clues.unlike[mask]), clues.grain, rim.sum()/mask.sum()))
    doubts = []
    if clues.grain > 0.012:
        doubts.append("busy")
    elif unseen.sum() > 0.25 * rim.sum() or left_out > 0.2:
        in_shade = np.percentile(clues.darkness[beside], 80) > 0.2
        doubts.append("shadow" if in_shade else "pale")
    return doubts


def is_seen(mask: Pixels, clues: Clues) -> bool:
    """Whether it has an edge and a body of its own, as a stain of light or a crease has not."""
    rim = mask & ~shrunk(mask, 1)
    edged = (rim & grown((clues.wall > 0.5) | (clues.coloured > 0.5), 2)).sum() / rim.sum()
    return bool(edged > 0.5 and np.percentile(clues.unlike[mask], 90) > 0.1 and shrunk(mask, 1.5).any())
