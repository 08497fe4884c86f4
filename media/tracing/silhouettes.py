"""Traces a patch of the ground, as things or as pen lines."""

from dataclasses import dataclass, replace

import numpy as np
from shapely import Polygon

from media.tracing.clues import clues_in
from media.tracing.cutting import cut_out
from media.tracing.doubts import doubts_about, is_seen
from media.tracing.drawings import drawn_in
from media.tracing.finding import Ground
from media.tracing.light import Pixels
from media.tracing.masks import box_of, filled, grown, parts, shape_of, shrunk
from media.tracing.shadows import hard_shadow
from media.tracing.smoothing import smoothed
from media.tracing.views import View

#: A line this thin for its silhouette is a pen's. Up to three times that, it may be a wire.
_PEN = 0.022
_LEAST_ACROSS = 10


@dataclass(frozen=True, slots=True)
class Silhouette:
    #: In the picture's pixels.
    shape: Polygon
    doubts: tuple[str, ...] = ()
    is_drawn: bool = False
    #: Whether it has an edge all round. One that has not is offered only if there is no other.
    is_seen: bool = True


def silhouettes_in(
    photo: View, overview: View, ground: Ground, patch: Pixels, drawing: bool | None
) -> list[Silhouette]:
    bare = ground.area & ~np.logical_or.reduce(ground.patches)
    room = bare | (patch & ground.area)
    silhouettes = []
    if drawing is not False:
        view = photo.round(patch, overview, 800, zoom=2)
        masks = (view.mask_from(overview, mask) for mask in (room, bare))
        silhouettes = _lines(view, *masks, is_told=bool(drawing), fine=3.6 * overview.step[0])
    if not silhouettes and not drawing:
        view = photo.round(patch, overview, 520, zoom=1.6)
        near = filled(grown(patch, 5) | shrunk(grown(patch, 25), 25)) & room
        silhouettes = _things(view, view.mask_from(overview, near), view.mask_from(overview, bare))

    rim = grown(~np.pad(ground.area, 1), 2.5)[1:-1, 1:-1]
    kept = []
    for silhouette in silhouettes:
        mask = overview.mask_of(silhouette.shape)
        across = max(box_of(mask)[2:])
        doubts = silhouette.doubts
        if (mask & rim).any():
            doubts = ("at_the_edge", *doubts)
        if across * overview.step[0] < 30 or across < 2 * _LEAST_ACROSS:
            doubts = (*doubts, "small")
        if across >= _LEAST_ACROSS:
            kept.append(replace(silhouette, doubts=doubts))
    return kept


def _lines(
    view: View, room: Pixels, bare: Pixels, *, is_told: bool, fine: float
) -> list[Silhouette]:
    """`fine` is the width of a felt pen's line on a whole sheet, in the picture's pixels."""
    silhouettes = []
    for drawn in drawn_in(view, room, bare) if bare.any() else []:
        # Round a small shape any line is thick, but a pen's is still dark, and fine on the sheet.
        is_fine = drawn.pen * max(box_of(drawn.mask)[2:]) * view.step[0] < fine
        is_pen = drawn.pen < _PEN or (drawn.pen < 3 * _PEN and is_fine and drawn.strength > 0.4)
        is_evident = is_pen and drawn.covered < 0.12 and drawn.gap < 0.3 and drawn.strength > 0.1
        if is_evident or (is_told and drawn.pen < 6 * _PEN):
            doubts = {
                "open_line": drawn.gap > 0.12,
                "maybe_drawing": not is_told and drawn.pen >= _PEN,
                "busy": drawn.covered >= 0.12,
                "faint_line": drawn.strength <= 0.1,
            }
            codes = tuple(code for code, holds in doubts.items() if holds)
            shape = view.in_picture(smoothed(shape_of(drawn.mask)))
            silhouettes.append(
                Silhouette(shape, codes, is_drawn=True, is_seen=drawn.strength > 0.1)
            )
    return silhouettes


def _things(view: View, allowed: Pixels, bare: Pixels) -> list[Silhouette]:
    if bare.mean() < 0.02:
        return []
    clues = clues_in(view, bare)
    cut = cut_out(clues, allowed)
    shadows = np.zeros_like(cut)
    for mask in parts(cut, least=400, most=12):
        shadows |= hard_shadow(mask, clues)
    cut = cut & ~shadows
    return [
        Silhouette(
            view.in_picture(smoothed(shape_of(mask), view.plain_slope)),
            doubts_about(mask, clues, allowed & ~cut, shadows),
            is_seen=is_seen(mask, clues),
        )
        for mask in parts(cut, least=max(30, 0.01 * cut.sum()), most=24)
    ]
