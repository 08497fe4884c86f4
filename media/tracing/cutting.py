"""Cuts things out of their surroundings, along the cheapest line that keeps what belongs."""

import cv2
import numpy as np

from media.tracing.clues import Clues
from media.tracing.holes import holes_in
from media.tracing.light import Pixels, blurred, ramp
from media.tracing.masks import filled, grown, labelled, parts, shrunk, touching

_ROUNDS = 70
#: A pixel of outline that follows no edge costs as much as this many pixels that clearly belong.
_STIFFNESS = 2.5


def cut_out(clues: Clues, allowed: Pixels) -> Pixels:
    """The pixels that belong to things."""
    holes = holes_in(clues, allowed)
    belongs = _votes(clues, allowed, holes)
    belongs[~allowed | holes] = -3
    mask = _cheapest(belongs / _STIFFNESS, 1.03 - clues.edge) > 0.5
    # A gap in which no paper was seen is a highlight.
    return _joined(filled(mask) & ~touching(~mask, holes, connectivity=4), clues)


def _votes(clues: Clues, allowed: Pixels, holes: Pixels) -> Pixels:
    """Above 0 where a pixel seems to belong."""
    outside = ~allowed | holes
    outside[[0, -1]] = outside[:, [0, -1]] = True
    walls = [(clues.wall > least) | ((clues.coloured > 0.9) & allowed) for least in (0.3, 0.7)]
    enclosed = np.mean([_enclosed(wall, outside, gap) for wall in walls for gap in (1, 3, 7)], 0)
    bare = (1 - ramp(np.abs(clues.darkness), 0.04, 0.12)) * (1 - ramp(clues.tint, 0.03, 0.06))
    behind_edges = _behind_edges(clues, (bare > 0.5) & (enclosed < 0.5))
    halfway = _halfway(clues, allowed)
    # This says which side of an edge is the thing's, and it keeps thin parts.
    stands_out = (clues.unlike - blurred(clues.unlike, 1.7)) / (0.25 * halfway)
    votes = (
        np.maximum(enclosed, 0.7 * behind_edges)
        + 0.6 * ramp(clues.unlike / halfway, 0.9, 1.5)
        + 0.5 * np.clip(stands_out, -1, 1)
        + 0.5 * clues.coloured
        + 0.4 * ramp(-clues.darkness, 0.05, 0.15)
        - 0.2 * bare
    )
    if clues.is_grey:
        is_body = ramp(clues.unlike, 0.04, 0.12) * ramp(clues.unlike / halfway, 0.3, 0.7)
        votes += is_body * _among_edges(clues, allowed)
    return np.asarray(votes - 0.5, np.float32)


def _among_edges(clues: Clues, allowed: Pixels) -> Pixels:
    """Votes in place of colour: a shadow lies outside a thing's edges, however broken they are."""
    _, labels = labelled((clues.wall > 0.3) & allowed, connectivity=8)
    wall = (np.bincount(labels.ravel()) > 12)[labels] & (labels > 0)
    sides = np.zeros(wall.shape, np.float32)
    for turns in range(4):
        sides += np.rot90(np.maximum.accumulate(np.rot90(wall, turns)), -turns)
    gap = max(wall.shape) // 8
    closed = shrunk(filled(grown(np.pad(wall, gap + 1), gap)), gap)
    enclosed = closed[gap + 1 : -gap - 1, gap + 1 : -gap - 1]
    return np.asarray(np.maximum(0.55 * enclosed, 0.3 * ramp(sides, 2, 4)))


def _enclosed(wall: Pixels, outside: Pixels, gap: float) -> Pixels:
    """What a ball of this radius can't reach, rolling in from outside."""
    free = ~grown(wall, gap) | outside
    return ~grown(touching(free, outside, connectivity=4), gap + 0.5)


def _behind_edges(clues: Clues, bare: Pixels) -> Pixels:
    """Even areas that meet the bare paper in a crisp edge, though another side fades in shadow."""
    lit = grown((clues.wall > 0.7) & (clues.slope > 0.025) & grown(bare, 3), 4)
    even = grown(shrunk((clues.slope < 2 * clues.grain + 0.008) & (clues.unlike > 0.08), 1), 1)
    count, labels = labelled(even, connectivity=4)
    rim = even & ~shrunk(even, 1)
    edged, whole = (np.bincount(labels[part], minlength=count) for part in (rim & lit, rim))
    return grown((edged > 0.2 * whole)[labels], 2) & ~bare


def _halfway(clues: Clues, allowed: Pixels) -> Pixels:
    """How unlike the paper the strong edges nearby are at their middles: a local threshold."""
    window = (int(0.08 * max(allowed.shape)) | 1,) * 2

    def nearby(values: Pixels) -> Pixels:
        return np.asarray(cv2.blur(cv2.blur(values, window), window) + 0.3 * values.mean())

    weight = clues.wall * clues.slope**2 * allowed
    return np.asarray(np.maximum(nearby(weight * clues.unlike) / (nearby(weight) + 1e-12), 0.12))


def _cheapest(gain: Pixels, cost: Pixels) -> Pixels:
    """From 0 to 1: the region with the most gain inside, less the cost along its edge.

    This is a minimum cut, solved as total variation by Chambolle and Pock's method.
    """
    inside = (gain > 0).astype(np.float32)
    ahead = inside.copy()
    flow_x, flow_y = np.zeros_like(inside), np.zeros_like(inside)
    # The cut runs between a pixel and its neighbours to the right and below: they share its cost.
    between = np.array([[2, 1], [1, 0]], np.float32) / 4
    cost = cv2.filter2D(cost, -1, between, anchor=(0, 0))
    for _ in range(_ROUNDS):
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


def _joined(mask: Pixels, clues: Clues) -> Pixels:
    """Pieces close together, with no paper between them, are one thing with a shiny middle."""
    pieces = list(parts(mask, least=30, most=12))
    if len(pieces) > 1:
        for gap in parts(shrunk(grown(mask, 4), 4) & ~mask & (clues.unlike > 0.08)):
            ends = grown(gap, 1.5)
            if sum((piece & ends).any() for piece in pieces) > 1:
                mask = mask | gap
    return mask
