"""Corrects the model's silhouettes by a tap. Only the part under the finger changes."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from shapely import Point, Polygon, box

from games.geometry.polygons import pieces
from media.tracing.light import Pixels
from media.tracing.masks import grown, shrunk, touching
from media.tracing.model.lifting import FAR_SIDE, Lifted
from media.tracing.model.outlining import look_closely, outlined, shape_on_edges
from media.tracing.model.prompts import Ask, Look, box_round, point_at, point_in
from media.tracing.photo import Survey
from media.tracing.results import Correction
from media.tracing.silhouettes import Silhouette
from media.tracing.taps import merged, with_place, without_place
from media.tracing.views import View

#: Two masks of one thing differ by up to so many pixels all round, which is no part of anything.
_SLIVER = 2.5
_LEAST_QUALITY = 0.25


def tapped(before: Lifted, tap: Correction, survey: Survey, ask: Ask) -> Lifted:
    place = survey.place_of(tap)
    if tap.belongs:
        after = _with_place(before, place, survey, ask)
    else:
        after = _without_place(before, place, ask)
    if after is not None:
        return after
    # Where the model sees no part, edges still may, and at the least they change a dab.
    correct = with_place if tap.belongs else without_place
    return replace(
        before, silhouettes=correct(before.silhouettes, place, survey.photo, survey.overview)
    )


def _with_place(before: Lifted, place: Point, survey: Survey, ask: Ask) -> Lifted | None:
    silhouettes = before.silhouettes
    if any(
        silhouette.shape.contains(place) or _is_amid_a_hole(place, silhouette)
        for silhouette in silhouettes
    ):
        return None
    nearest = min(
        silhouettes, key=lambda silhouette: silhouette.shape.distance(place), default=None
    )
    looks = [look for look in before.close if nearest and _shows(look, place, nearest)]
    # Further off, it may be another thing, of which the close look shows only a bit.
    is_beside = nearest and nearest.shape.distance(place) < 0.15 * nearest.shape.area**0.5
    for look in looks[:1] if looks and is_beside else [*looks[:1], before.whole]:
        view = look.view
        mask = view.mask_of(nearest.shape if nearest else Polygon())
        part = _best(_additions(look, mask, place, ask), mask)
        if part is None:
            continue
        if (grown(part, 2) & mask).any():
            # It reaches into the silhouette, so that no seam is left.
            added = shape_on_edges(part | (grown(part, 6) & mask), view)
            return replace(before, silhouettes=merged(silhouettes, added))
        if look is before.whole:
            close = look_closely(part, view, survey.photo, FAR_SIDE)
            added = shape_on_edges(outlined(part, view, close, survey, ask).mask, close.view)
            before = replace(before, close=[*before.close, close])
        else:
            added = shape_on_edges(part, view)
        if added.is_empty:
            return None
        if any(silhouette.shape.intersects(added) for silhouette in silhouettes):
            return replace(before, silhouettes=merged(silhouettes, added))
        return replace(before, silhouettes=[*silhouettes, Silhouette(added, ("unclear",))])
    return None


def _is_amid_a_hole(place: Point, silhouette: Silhouette) -> bool:
    """There a tap fills the hole. Nearer to the rim, it may mean a part."""
    holes = map(Polygon, silhouette.shape.interiors)
    return any(
        hole.contains(place) and hole.buffer(-2 * hole.exterior.distance(place)).is_empty
        for hole in holes
    )


def _without_place(before: Lifted, place: Point, ask: Ask) -> Lifted | None:
    silhouette = next((one for one in before.silhouettes if one.shape.contains(place)), None)
    if silhouette is None or silhouette.is_drawn:
        return None
    look = next((look for look in before.close if _shows(look, place, silhouette)), before.whole)
    mask = look.view.mask_of(silhouette.shape)
    if not mask.any():
        return None
    # She means all of a thing only in its midst, and only if it may well be the wrong one.
    is_amid = silhouette.shape.buffer(-2 * silhouette.shape.boundary.distance(place)).is_empty
    may_go = is_amid and (len(before.silhouettes) > 1 or "which_thing" in silhouette.doubts)
    most = mask.sum() * (1 if may_go else 0.6)
    offers = _removals(look, mask, place, ask)
    part = _best((offer for offer in offers if offer[0].sum() <= most), mask)
    if part is None:
        return None
    left: list[Polygon] = []
    if part.sum() < 0.85 * mask.sum():
        rest = mask & ~part
        rind = rest & ~grown(shrunk(rest, _SLIVER), _SLIVER + 1) & grown(part, 2 * _SLIVER)
        cut = part | rind | (grown(part | rind, 4) & ~mask)
        left = list(pieces(silhouette.shape.difference(shape_on_edges(cut, look.view))))
    left.sort(key=lambda piece: -piece.area)
    kept = [replace(silhouette, shape=piece) for piece in left if piece.area > 0.1 * left[0].area]
    at = before.silhouettes.index(silhouette)
    return replace(
        before, silhouettes=[*before.silhouettes[:at], *kept, *before.silhouettes[at + 1 :]]
    )


def _additions(look: Look, mask: Pixels, place: Point, ask: Ask) -> Iterator[tuple[Pixels, float]]:
    """Asks what lies at the tap, and what the thing is if that belongs to it."""
    (x, y), spot = _spot(place, look.view)
    prompts = [point_at(x, y)]
    if mask.any():
        prompts.append(point_in(mask) + point_at(x, y))
    for guess in (guess for some in look.guesses(ask, prompts) for guess in some):
        part = _part_at(spot, guess.mask_in(look.view) & ~mask, mask)
        rim = np.concatenate([part[0], part[-1], part[:, 0], part[:, -1]])
        if part.any() and rim.mean() < 0.01:  # Else it is the ground.
            yield part, guess.quality


def _removals(look: Look, mask: Pixels, place: Point, ask: Ask) -> Iterator[tuple[Pixels, float]]:
    """Asks what lies at the tap, and what the thing is without that."""
    (x, y), spot = _spot(place, look.view)
    without = box_round(mask) + point_at(x, y, belongs=False)
    there, rest = look.guesses(ask, [point_at(x, y), without])
    areas = [(guess.mask_in(look.view), guess) for guess in there]
    areas += [(~guess.mask_in(look.view), guess) for guess in rest]
    for area, guess in areas:
        if (part := _part_at(spot, area & mask, mask)).any():
            yield part, guess.quality


def _best(offers: Iterator[tuple[Pixels, float]], mask: Pixels) -> Pixels | None:
    """A change that is large for the silhouette has to be that much more certain."""

    def merit(offer: tuple[Pixels, float]) -> float:
        part, quality = offer
        if not (grown(part, 2) & mask).any():
            return quality
        return quality / (1 + 2 * float(part.sum() / mask.sum()))

    good = [offer for offer in offers if offer[1] > _LEAST_QUALITY]
    return max(good, key=merit)[0] if good else None


def _part_at(spot: Pixels, area: Pixels, mask: Pixels) -> Pixels:
    """The connected part of the area at the spot, less the slivers along the mask's outline."""
    if not area[spot].any():
        return np.zeros_like(area)
    along = grown(mask, _SLIVER) & ~shrunk(mask, _SLIVER)
    core = touching(area & ~along, spot)
    return touching(area & grown(core, _SLIVER + 1.5), core)


def _spot(place: Point, view: View) -> tuple[tuple[float, float], Pixels]:
    """The place from 0 to 1 in the view, and a mask of the finger's tip."""
    x, y = (np.array([place.x, place.y]) - view.box[:2]) / view.box[2:]
    return (float(x), float(y)), view.mask_of(place.buffer((_SLIVER + 1) * view.step[0]))


def _shows(look: Look, place: Point, silhouette: Silhouette) -> bool:
    left, top, width, height = look.view.box
    frame = box(left, top, left + width, top + height)
    return (
        frame.contains(place)
        and frame.intersection(silhouette.shape).area > silhouette.shape.area / 2
    )
