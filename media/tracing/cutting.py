"""Cuts a thing out of its surroundings, along the cheapest line that keeps what belongs."""

import cv2
import numpy as np

from media.tracing.clues import Clues, P
from media.tracing.holes import holes_in
from media.tracing.light import Pixels, blurred, ramp
from media.tracing.masks import filled, grown, touching
from media.tracing.views import View

_ROUNDS = 80
DEBUG={}

def cut_out(view: View, clues: Clues, allowed: Pixels) -> Pixels:
    """The pixels that belong to things."""
    holes = holes_in(view, clues, allowed)
    outside = ~allowed | holes
    outside[[0, -1]] = outside[:, [0, -1]] = True
    walls = [(clues.wall > least) | (clues.coloured > 0.9) & allowed for least in (0.3, 0.7)]
    enclosed = np.mean([_enclosed(wall, outside, gap) for wall in walls for gap in (1, P('g1',3), P('g2',7))], axis=0)

    weight = clues.wall * view.edges.slope**P('wp',2) * allowed
    spread = max(allowed.shape) * P('sp',.04)
    def _w(x): return cv2.blur(cv2.blur(x,(int(spread*2)|1,)*2),(int(spread*2)|1,)*2) + P('gl',.3)*x.mean()
    level = np.maximum(_w(weight * clues.unlike) / (_w(weight) + 1e-12), P('lv',0.12))
    bare = (1 - ramp(np.abs(clues.darkness), 0.04, 0.12)) * (1 - ramp(clues.tint, 0.03, 0.06))
    belongs = (
        enclosed
        + P('col',0.6) * clues.coloured
        + P('dark',0.6) * ramp(clues.unlike / level, P('d0',0.9), P('d1',1.5))
        + P('flux',0.6) * np.clip((clues.unlike - blurred(clues.unlike, P('fs',2))) / (P('fk',.25) * level), -1, 1)
        + P('br',0.4) * ramp(-clues.darkness, 0.05, 0.15)
        - P('bare',0.2) * bare
        - P('bias',0.5)
    ).astype(np.float32)
    belongs[~allowed | holes] = -3
    DEBUG.update(b=belongs,h=holes,e=clues.edge)
    mask = _cheapest(belongs / P('lam',2.5), 1.03 - clues.edge) > 0.5
    # A gap in which no paper was seen is a highlight.
    return filled(mask) & ~touching(~mask, holes, connectivity=4)


def _enclosed(wall: Pixels, outside: Pixels, gap: float) -> Pixels:
    """What a ball of this radius can't reach, rolling in from outside."""
    free = ~grown(wall, gap) | outside
    return ~grown(touching(free, outside, connectivity=4), gap + 0.5)


def _cheapest(gain: Pixels, cost: Pixels) -> Pixels:
    """The region with the most gain inside, less the cost along its edge.

    This is a minimum cut, solved as total variation by Chambolle and Pock's method.
    """
    inside = (gain > 0).astype(np.float32)
    ahead = inside.copy()
    flow_x, flow_y = np.zeros_like(inside), np.zeros_like(inside)
    # Each side of a pixel has its own cost, so that the cut leans no way.
    across, down = cost.copy(), cost.copy()
    across[:, :-1], down[:-1] = (cost[:, 1:] + cost[:, :-1]) / 2, (cost[1:] + cost[:-1]) / 2
    cost = (across + down) / 2
    for _ in range(int(P('it',_ROUNDS))):
        flow_x[:, :-1] += 0.25 * (ahead[:, 1:] - ahead[:, :-1])
        flow_y[:-1] += 0.25 * (ahead[1:] - ahead[:-1])
        excess = np.maximum(cv2.magnitude(flow_x, flow_y) / cost, 1)
        flow_x /= excess
        flow_y /= excess
        change = gain + flow_x + flow_y
        change[:, 1:] -= flow_x[:, :-1]
        change[1:] -= flow_y[:-1]
        before, inside = inside, np.clip(inside + 0.5 * change, 0, 1)
        ahead = 2 * inside - before
    return inside
