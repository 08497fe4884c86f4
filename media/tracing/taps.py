"""Corrects traced figures by a tap. It changes one part, and leaves the rest as it was."""

from dataclasses import replace

import numpy as np
import shapely
from shapely import Point, Polygon

from games.geometry.polygons import largest_piece, pieces
from media.tracing.clues import paper_under
from media.tracing.figures import Figure
from media.tracing.light import Pixels, blurred
from media.tracing.masks import depth, grown, shrunk, touching
from media.tracing.spreading import dab_at, part_at
from media.tracing.views import View

#: The least that a tap changes is about this wide, as a share of the figure's size.
_FINGER = 0.03


def with_place(figures: list[Figure], place: Point, photo: View, overview: View) -> list[Figure]:
    """This belongs: fills a hole, adds a part, or picks up a thing."""
    if any(figure.shape.contains(place) for figure in figures):
        return figures
    for figure in figures:
        holes = [ring for ring in figure.shape.interiors if not Polygon(ring).contains(place)]
        if len(holes) < len(figure.shape.interiors):
            return _merged(figures, Polygon(figure.shape.exterior, holes))

    nearest = min(figures, key=lambda figure: figure.shape.distance(place), default=None)
    size = max(overview.box[2:]) / 3
    views = [overview]
    if nearest and nearest.shape.distance(place) < _size(nearest.shape) / 3:
        size = _size(nearest.shape)
        views.insert(0, _close_to(nearest.shape, photo, overview))
    finger = _FINGER * size
    for view in views:
        free = ~shrunk(_mask(figures, view), 1)
        least = (finger / view.step[0]) ** 2
        part = part_at(view, _spot(place, view, free), free, least, most=0.6 * free.size)
        if part is not None and not _is_the_sheet(part, view):
            added, doubts = view.shape_of(part), []
            break
    else:
        view = views[0]
        free = ~shrunk(_mask(figures, view), 1)
        dab = dab_at(view, _spot(place, view, free), free, 3 * finger / view.step[0])
        added, doubts = view.shape_of(dab), ["by_taps"]
    if not added.contains(place) or added.area < finger**2:
        added = largest_piece(added.union(place.buffer(finger)))
    if nearest and nearest.shape.distance(added) < finger * (4 if doubts else 1.5):
        seam = nearest.shape.union(added).buffer(finger).buffer(-finger * 1.05)
        added = largest_piece(added.union(seam.intersection(added.buffer(2 * finger))))
        if not added.intersects(nearest.shape):
            neck = shapely.shortest_line(nearest.shape, added).buffer(finger / 2)
            added = largest_piece(added.union(neck))
    return _merged(figures, added, tuple(doubts))


def without_place(figures: list[Figure], place: Point, photo: View, overview: View) -> list[Figure]:
    """This doesn't belong: cuts a shadow away, opens a hole, or drops a false thing."""
    figure = min(figures, key=lambda figure: figure.shape.distance(place), default=None)
    if figure is None or figure.shape.distance(place) > _FINGER * _size(figure.shape):
        return figures
    view = _close_to(figure.shape, photo, overview)
    mask = view.mask_of(figure.shape)
    part = _unwanted(view, mask, place, figures, figure) if mask.any() else None
    rest = Polygon() if part is None else figure.shape.difference(view.shape_of(part))
    left = sorted(pieces(rest), key=lambda piece: -piece.area)
    # Two things that a shadow joined come apart.
    kept = [replace(figure, shape=piece) for piece in left if piece.area > 0.1 * left[0].area]
    at = figures.index(figure)
    return [*figures[:at], *kept, *figures[at + 1 :]]


def _unwanted(
    view: View, mask: Pixels, place: Point, figures: list[Figure], figure: Figure
) -> Pixels | None:
    """The part of the figure that the tap means, or None for all of it."""
    spot = _spot(place, view, shrunk(mask, 2) if shrunk(mask, 2).any() else mask)
    finger = _FINGER * _size(figure.shape) / view.step[0]
    inland = depth(mask)
    is_middle = inland[spot][0] > 0.5 * inland.max()
    unlike_paper = _unlike_paper(view, spot, _mask(figures, view))
    if is_middle and len(figures) > 1 and unlike_paper > 0.5:
        return None
    part = part_at(view, spot, mask, 1.5 * finger**2, most=0.4 * mask.sum())
    if part is None and is_middle:
        part = part_at(view, spot, mask, 1.5 * finger**2, most=3 * mask.sum())
        is_hole = part is not None and unlike_paper < 0.1 and inland[part].min() > 1.5
        if not is_hole:
            is_all = part is not None and part.sum() > 0.8 * mask.sum()
            if len(figures) > 1 or (is_all and figure.doubts):
                return None
            part = None
    if part is None:
        part = dab_at(view, spot, mask, finger * (1.5 if is_middle else 3))
        part |= grown(spot, 0.7 * finger)
    return _with_slivers(part, mask)


def _is_the_sheet(part: Pixels, view: View) -> bool:
    lightness, around = view.tones[..., 0], grown(part, 8) & ~part
    return bool(part.mean() > 0.2 and np.median(lightness[part]) > np.median(lightness[around]))


def _unlike_paper(view: View, spot: Pixels, taken: Pixels) -> float:
    """0 for bare paper, up to about 0.5 for paper in shade, and more for anything else."""
    light, *colour = (blurred(view.tones, 1) - paper_under(view.tones, ~grown(taken, 3)))[spot][0]
    return float(max(-0.7 * light, 3 * light, 4 * np.hypot(*colour) - 0.1))


def _with_slivers(part: Pixels, mask: Pixels) -> Pixels:
    """A part that reaches the outline takes the thin rind between them along."""
    rind = mask & ~shrunk(mask, 4)
    rest = mask & ~part
    slivers = rest & rind & ~grown(shrunk(rest, 2), 3) & grown(part, 5)
    part = part | touching(slivers, grown(part, 1.5))
    return part | (grown(part, 3) & ~mask)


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
        if old.intersects(ring) or Polygon(ring).area > 0.02 * whole.area
    ]
    doubts = tuple(dict.fromkeys((*met[0].doubts, *doubts)))
    joined = Figure(Polygon(whole.exterior, holes), doubts, met[0].is_drawn)
    return [joined if f is met[0] else f for f in figures if f is met[0] or f not in met]


def _close_to(shape: Polygon, photo: View, overview: View) -> View:
    surroundings = overview.mask_of(shape.envelope.buffer(_size(shape) * 0.6))
    return photo.round(surroundings, overview, 800, zoom=1.6)


def _mask(figures: list[Figure], view: View) -> Pixels:
    masks = [view.mask_of(figure.shape) for figure in figures]
    return np.asarray(np.logical_or.reduce([np.zeros(view.rgb.shape[:2], bool), *masks]))


def _spot(place: Point, view: View, within: Pixels) -> Pixels:
    """A mask of one pixel. A finger that lands just beside an edge means the nearest bit within."""
    x, y = (np.array([place.x, place.y]) - view.box[:2]) / view.step - 0.5
    ys, xs = np.ogrid[: within.shape[0], : within.shape[1]]
    spot = np.zeros_like(within)
    spot.flat[np.where(within, np.hypot(xs - x, ys - y), np.inf).argmin()] = True
    return spot


def _size(shape: Polygon) -> float:
    left, top, right, bottom = shape.bounds
    return float(max(right - left, bottom - top))
