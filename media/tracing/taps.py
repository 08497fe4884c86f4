"""Corrects traced silhouettes by a tap. It changes one part, and leaves the rest as it was."""

from dataclasses import replace

import numpy as np
import shapely
from shapely import LinearRing, Point, Polygon

from games.geometry.polygons import extent, largest_piece, pieces
from media.tracing.clues import paper_under
from media.tracing.light import Pixels, blurred
from media.tracing.masks import depth, grown, shape_of, shrunk, touching
from media.tracing.reaching import Region, part_near
from media.tracing.silhouettes import Silhouette
from media.tracing.smoothing import smoothed
from media.tracing.spreading import part_at
from media.tracing.views import View

#: The least that a tap changes is about this wide, as a share of the silhouette's size.
_FINGER = 0.03


def with_place(
    silhouettes: list[Silhouette], place: Point, photo: View, overview: View
) -> list[Silhouette]:
    """This belongs: fills a hole, adds a part, or picks up a thing."""
    if any(silhouette.shape.contains(place) for silhouette in silhouettes):
        return silhouettes
    for silhouette in silhouettes:
        holes = [
            ring for ring in silhouette.shape.interiors if not _is_meant(ring, place, silhouette)
        ]
        if len(holes) < len(silhouette.shape.interiors):
            return merged(silhouettes, Polygon(silhouette.shape.exterior, holes))

    nearest = min(
        silhouettes, key=lambda silhouette: silhouette.shape.distance(place), default=None
    )
    if nearest and nearest.shape.distance(place) < extent(nearest.shape) / 3:
        view, finger = _close_to(nearest.shape, photo, overview), _FINGER * extent(nearest.shape)
        whole = nearest.shape.area
    else:
        view, finger, whole = overview, _FINGER * max(overview.box[2:]) / 3, None
    added, is_trusted = _wanted(view, place, silhouettes, finger, whole)
    if not added.contains(place):
        added = largest_piece(added.union(place.buffer(finger / 2)))
    if nearest and nearest.shape.distance(added) < finger * (1.5 if is_trusted else 2.5):
        added = _joined(added, nearest.shape, finger)
    return merged(silhouettes, added, () if is_trusted else ("by_taps",))


def _is_meant(hole: LinearRing, place: Point, silhouette: Silhouette) -> bool:
    """A tap at the very rim of a wide hole means the rim."""
    if not Polygon(hole).contains(place):
        return False
    margin = 2 * _FINGER * extent(silhouette.shape)
    return hole.distance(place) > margin / 2 or Polygon(hole).buffer(-2 * margin).is_empty


def _wanted(
    view: View, place: Point, silhouettes: list[Silhouette], finger: float, whole: float | None
) -> tuple[Polygon, bool]:
    """What to add, and whether to trust it. `whole` is the area of the thing nearby, if any."""
    free = ~shrunk(_mask(silhouettes, view), 1)
    spot, finger = _spot(place, view, free), finger / view.step[0]
    thing = part_at(view, spot, free, finger**2, most=0.6 * free.size)
    is_apart = thing is not None and (whole is None or free[grown(thing, 2)].all())
    if thing is not None and is_apart and not _is_the_sheet(thing, view):
        return _shape(thing, view), True
    area = whole / view.step.prod() if whole else 100 * finger**2
    part = part_near(view, spot, free, finger, whole=area, most=2)
    return _shape(part.mask, view), part.is_trusted


def _joined(added: Polygon, thing: Polygon, finger: float) -> Polygon:
    """With the seam between the two closed, and any gap bridged at the width of its ends."""
    if gap := thing.distance(added):
        reach = gap + 1.5 * finger
        ends = (thing & added.buffer(reach)) | (added & thing.buffer(reach))
        added = largest_piece(added | ends.convex_hull)
    seam = (thing | added).buffer(finger).buffer(-finger * 1.02)
    return largest_piece(added | (seam & added.buffer(2 * finger)))


def without_place(
    silhouettes: list[Silhouette], place: Point, photo: View, overview: View
) -> list[Silhouette]:
    """This doesn't belong: cuts a shadow away, opens a hole, or drops a false thing."""
    silhouette = min(
        silhouettes, key=lambda silhouette: silhouette.shape.distance(place), default=None
    )
    if silhouette is None or silhouette.shape.distance(place) > _FINGER * extent(silhouette.shape):
        return silhouettes
    view = _close_to(silhouette.shape, photo, overview)
    mask = view.mask_of(silhouette.shape)
    part = _unwanted(view, mask, place, silhouettes, silhouette) if mask.any() else None
    rest = Polygon() if part is None else silhouette.shape.difference(_shape(part.mask, view))
    left = sorted(pieces(rest), key=lambda piece: -piece.area)
    doubts = silhouette.doubts
    if part and not part.is_trusted:
        doubts = tuple(dict.fromkeys((*doubts, "by_taps")))
    # Two things that a shadow joined come apart.
    kept = [
        replace(silhouette, shape=piece, doubts=doubts)
        for piece in left
        if piece.area > 0.1 * left[0].area
    ]
    at = silhouettes.index(silhouette)
    return [*silhouettes[:at], *kept, *silhouettes[at + 1 :]]


def _unwanted(
    view: View, mask: Pixels, place: Point, silhouettes: list[Silhouette], silhouette: Silhouette
) -> Region | None:
    """The part of the silhouette that the tap means, or None for all of it."""
    spot = _spot(place, view, shrunk(mask, 2) if shrunk(mask, 2).any() else mask)
    finger = _FINGER * extent(silhouette.shape) / view.step[0]
    inland = depth(mask)
    is_middle = inland[spot][0] > 0.5 * inland.max()
    unlike_paper = _unlike_paper(view, spot, _mask(silhouettes, view))
    if is_middle and len(silhouettes) > 1 and unlike_paper > 0.5:
        return None
    part = part_near(view, spot, mask, finger, whole=mask.sum(), most=0.5)
    if is_middle and not part.is_trusted:
        wide = part_at(view, spot, mask, 1.5 * finger**2, most=3 * mask.sum())
        if wide is not None and unlike_paper < 0.1 and inland[wide].min() > 1.5:
            return Region(wide, merit=1)
        is_all = wide is not None and wide.sum() > 0.8 * mask.sum()
        is_doubted = set(silhouette.doubts) - {"by_taps"}
        if (len(silhouettes) > 1 and (is_all or part.is_guessed)) or (is_all and is_doubted):
            return None
    return replace(part, mask=_with_slivers(part.mask, mask))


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


def merged(
    silhouettes: list[Silhouette], added: Polygon, doubts: tuple[str, ...] = ()
) -> list[Silhouette]:
    met = [silhouette for silhouette in silhouettes if silhouette.shape.intersects(added)]
    if not met:
        return [*silhouettes, Silhouette(added, doubts or ("pale",))]
    whole = largest_piece(shapely.union_all([added, *(silhouette.shape for silhouette in met)]))
    # Specks that the seam shut in are no holes.
    old = shapely.union_all(
        [Polygon(ring) for silhouette in met for ring in silhouette.shape.interiors]
    )
    holes = [
        ring
        for ring in whole.interiors
        if old.intersects(ring) or Polygon(ring).area > 0.02 * whole.area
    ]
    doubts = tuple(dict.fromkeys((*met[0].doubts, *doubts)))
    joined = Silhouette(Polygon(whole.exterior, holes), doubts, met[0].is_drawn)
    return [joined if f is met[0] else f for f in silhouettes if f is met[0] or f not in met]


def _close_to(shape: Polygon, photo: View, overview: View) -> View:
    surroundings = overview.mask_of(shape.envelope.buffer(extent(shape) * 0.6))
    return photo.round(surroundings, overview, 800, zoom=1.6)


def _shape(mask: Pixels, view: View) -> Polygon:
    return view.in_picture(smoothed(shape_of(mask)))


def _mask(silhouettes: list[Silhouette], view: View) -> Pixels:
    masks = [view.mask_of(silhouette.shape) for silhouette in silhouettes]
    return np.asarray(np.logical_or.reduce([np.zeros(view.rgb.shape[:2], bool), *masks]))


def _spot(place: Point, view: View, within: Pixels) -> Pixels:
    """A mask of one pixel. A finger that lands just beside an edge means the nearest bit within."""
    x, y = (np.array([place.x, place.y]) - view.box[:2]) / view.step - 0.5
    ys, xs = np.ogrid[: within.shape[0], : within.shape[1]]
    spot = np.zeros_like(within)
    spot.flat[np.where(within, np.hypot(xs - x, ys - y), np.inf).argmin()] = True
    return spot
