"""Corrects traced figures by taps. Each changes the patch of like colour under the finger."""

from dataclasses import replace

import cv2
import numpy as np
import shapely
from shapely import Point, Polygon

from games.geometry.polygons import largest_piece, pieces
from media.tracing.clues import paper_under
from media.tracing.figures import Figure
from media.tracing.light import Pixels, blurred, length
from media.tracing.masks import depth, filled, grown, shrunk, touching
from media.tracing.views import View

#: The least that a tap changes, as a share of the figure's size.
_FINGER = 0.04
#: How far a patch's tones may be from those under the finger. The widest that holds is taken.
_TOLERANCES = (0.3, 0.2, 0.13, 0.08, 0.05, 0.03, 0.018, 0.01)


def with_place(figures: list[Figure], place: Point, view: View) -> list[Figure]:
    """This belongs: fills a hole, adds a part, or picks up a thing."""
    for at, figure in enumerate(figures):
        if figure.shape.contains(place):
            return [*figures[:at], replace(figure, is_seen=True), *figures[at + 1 :]]
        holes = [ring for ring in figure.shape.interiors if not Polygon(ring).contains(place)]
        if len(holes) < len(figure.shape.interiors):
            whole = Polygon(figure.shape.exterior, holes)
            return _merged(figures, whole)

    taken = _mask(figures, view)
    spot = _spot(place, view)
    patch = _patch(view, spot, ~shrunk(taken, 1), most=0.25 * taken.size, open_sides=True)
    nearest = min(figures, key=lambda figure: figure.shape.distance(place), default=None)
    size = _size(nearest.shape) if nearest else max(view.box[2:]) / 2
    added = view.shape_of(grown(filled(patch), 1)) if patch.any() else Polygon()
    is_guess = added.area < (_FINGER * size) ** 2
    if is_guess:
        added = largest_piece(added.union(place.buffer(_FINGER * size)))
    if nearest and nearest.shape.distance(added) < size * (0.15 if is_guess else 0.02):
        neck = shapely.shortest_line(nearest.shape, added).buffer(_FINGER * size / 2)
        added = added if added.intersects(nearest.shape) else largest_piece(added.union(neck))
    return _merged(figures, added, ("by_taps",) if is_guess else ())


def without_place(figures: list[Figure], place: Point, view: View) -> list[Figure]:
    """This doesn't belong: cuts a shadow away, opens a hole, or drops a false thing."""
    at = min(range(len(figures)), key=lambda at: figures[at].shape.distance(place), default=None)
    if at is None:
        return figures
    figure, size = figures[at], _size(figures[at].shape)
    if figure.shape.distance(place) > _FINGER * size / 2:
        return figures
    mask = view.mask_of(figure.shape)
    # A finger that lands just beside the edge means the nearest bit inside.
    ys, xs = np.nonzero(shrunk(mask, 2) if shrunk(mask, 2).any() else mask)
    x, y = _spot(place, view)
    if not len(xs):
        return figures[:at] + figures[at + 1 :]
    nearest = np.hypot(xs - x, ys - y).argmin()
    x, y = int(xs[nearest]), int(ys[nearest])

    patch = _patch(view, (x, y), mask, most=mask.size, open_sides=False)
    inland = depth(mask)
    is_middle = inland[y, x] > 0.5 * inland.max()
    apart = (blurred(view.tones, 1) - paper_under(view.tones, ~grown(_mask(figures, view), 3)))[y, x]
    is_paper = np.hypot(*apart[1:]) < 0.08 - 0.1 * apart[0] and -0.5 < apart[0] < 0.1
    is_most = patch.sum() > 0.6 * mask.sum()
    if is_middle and (is_most or (len(figures) > 1 and not is_paper)):
        ring = mask & ~grown(patch, 1.5)
        if not (is_paper and len(figures) == 1 and filled(ring)[y, x]):
            return figures[:at] + figures[at + 1 :]
    elif is_most:
        patch = _patch(view, (x, y), mask, most=0.3 * mask.sum(), open_sides=False)

    cut = grown(filled(patch), 1)
    # The sliver between a shadow's middle and its old outline goes with it.
    rest = mask & ~cut
    cut |= touching(rest & ~grown(shrunk(rest, 2), 3), grown(cut, 1.5)) & grown(cut, 6) & (inland < 5)
    cut |= grown(cut & (inland < 2.5), 3) & ~shrunk(mask, 1)
    removed = view.shape_of(cut) if patch.any() else Polygon()
    if removed.intersection(figure.shape).area < (_FINGER * size) ** 2 / 2:
        removed = removed.union(place.buffer(_FINGER * size * 0.75))
    left = sorted(pieces(figure.shape.difference(removed)), key=lambda piece: -piece.area)
    # Two things that a shadow joined come apart.
    kept = [replace(figure, shape=piece) for piece in left if piece.area > 0.15 * left[0].area]
    return [*figures[:at], *kept, *figures[at + 1 :]]


def _patch(view: View, spot: tuple[int, int], within: Pixels, most: float, open_sides: bool) -> Pixels:
    """Spreads from the spot over like tones up to crisp edges, as far as it can without a leak."""
    x, y = spot
    tones, edges = blurred(view.tones, 1), view.edges
    apart = length(tones - tones[y, x])
    seeds = np.zeros_like(within)
    seeds[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2] = True
    grain = float(np.median(edges.slope))
    for tolerance in _TOLERANCES:
        steep = edges.slope > max(2.5 * grain, tolerance / 12)
        walls = grown(edges.crest & steep & (edges.crispness > 1.45), 1)
        like = (apart < tolerance) & within
        free = like & ~walls
        patch = touching(free, seeds if (free & seeds).any() else grown(seeds, 3), connectivity=4)
        leaks = open_sides and (patch[[0, -1]].any() or patch[:, [0, -1]].any())
        if not leaks and patch.sum() <= most:
            return grown(patch, 1.5) & (like | walls) & within
    return np.zeros_like(within)


def _merged(figures: list[Figure], added: Polygon, doubts: tuple[str, ...] = ()) -> list[Figure]:
    met = [figure for figure in figures if figure.shape.intersects(added)]
    if not met:
        return [*figures, Figure(added, doubts or ("pale",))]
    whole = largest_piece(shapely.union_all([added, *(figure.shape for figure in met)]))
    # Specks that the seam shut in are no holes.
    old = shapely.union_all([Polygon(ring) for figure in met for ring in figure.shape.interiors])
    holes = [
        ring
        for ring in whole.interiors
        if Polygon(ring).area > whole.area * (0.001 if old.intersects(ring) else 0.02)
    ]
    doubts = tuple(dict.fromkeys((*met[0].doubts, *doubts)))
    joined = Figure(Polygon(whole.exterior, holes), doubts, met[0].is_drawn)
    return [joined if f is met[0] else f for f in figures if f is met[0] or f not in met]


def _mask(figures: list[Figure], view: View) -> Pixels:
    masks = [view.mask_of(figure.shape) for figure in figures]
    return np.asarray(np.logical_or.reduce([np.zeros(view.rgb.shape[:2], bool), *masks]))


def _spot(place: Point, view: View) -> tuple[int, int]:
    spot = (np.array([place.x, place.y]) - view.box[:2]) / view.step
    x, y = np.clip(spot, 0, np.subtract(view.rgb.shape[1::-1], 1)).astype(int)
    return int(x), int(y)


def _size(shape: Polygon) -> float:
    left, top, right, bottom = shape.bounds
    return float(max(right - left, bottom - top))
