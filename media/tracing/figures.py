"""Traces each patch of the ground, as a thing or as a pen line."""

from dataclasses import dataclass

import numpy as np
from shapely import Polygon

from media.tracing.clues import clues_in, P
from media.tracing.cutting import cut_out
from media.tracing.doubts import doubts_about, is_seen
from media.tracing.drawings import Drawn, drawn_in
from media.tracing.finding import Ground
from media.tracing.light import Pixels
from media.tracing.masks import box_of, filled, grown, hull, parts, shrunk
from media.tracing.views import View

#: A line this thin for its figure is a pen's. Up to twice that, it may be a rubber band.
_PEN = 0.03
_LEAST_ACROSS = 10


@dataclass(frozen=True, slots=True)
class Figure:
    #: In the picture's pixels.
    shape: Polygon
    doubts: tuple[str, ...] = ()
    is_drawn: bool = False
    #: Whether it has an edge all round. One that has not is offered only if there is no other.
    is_seen: bool = True


def figures_in(
    photo: View, overview: View, ground: Ground, patch: Pixels, drawing: bool | None
) -> list[Figure]:
    others = np.logical_or.reduce([np.zeros_like(patch), *ground.patches]) & ~patch
    bare = ground.area & ~patch & ~others
    near = filled(grown(patch, 5) | shrunk(grown(patch, 25), 25)) & ground.area & ~others

    view = photo.round(patch, overview, int(P('size',520)), zoom=P('zoom',1.6))
    paper = view.mask_from(overview, bare)
    if paper.mean() < 0.02:
        return []
    figures = []
    if drawing is not False:
        close = photo.round(patch, overview, 800, zoom=2)
        room = close.mask_from(overview, ground.area & ~others)
        for drawn in drawn_in(close, room, close.mask_from(overview, bare)):
            if (drawing and drawn.pen < 4 * _PEN) or _is_evident(drawn):
                doubts = ("open_line",) if drawn.gap > 0.12 else ()
                figures.append(Figure(close.shape_of(drawn.mask), doubts, is_drawn=True))
    if not figures and not drawing:
        figures = _things(view, view.mask_from(overview, near), paper)

    rim = grown(~np.pad(ground.area, 1), 2.5)[1:-1, 1:-1]
    kept = []
    for figure in figures:
        if figure.shape.is_empty:
            continue
        mask = overview.mask_of(figure.shape)
        across = max(box_of(mask)[2:])
        doubts = figure.doubts
        if (mask & rim).any():
            doubts = ("at_the_edge", *doubts)
        if across * overview.step[0] < 30 or across < 2 * _LEAST_ACROSS:
            doubts = (*doubts, "small")
        if across >= _LEAST_ACROSS:
            kept.append(Figure(figure.shape, doubts, figure.is_drawn, figure.is_seen))
    return kept


def _is_evident(drawn: Drawn) -> bool:
    if P('v',0): print('    drawn',drawn.mask.sum(),drawn.pen,drawn.gap,drawn.covered,drawn.strength)
    return drawn.pen < _PEN and drawn.covered < 0.12 and drawn.gap < 0.3 and drawn.strength > 0.1


def _things(view: View, allowed: Pixels, bare: Pixels) -> list[Figure]:
    clues = clues_in(view, bare)
    cut = cut_out(view, clues, allowed)
    # Parts with no paper between them are one thing with a shiny middle.
    reach = 4
    neck = shrunk(grown(cut, reach), reach) & ~cut & (clues.unlike > 0.08)
    pieces = list(parts(cut, least=30))
    for gap in parts(neck):
        ends = grown(gap, 1.5)
        if sum((piece & ends).any() for piece in pieces) > 1:
            cut = cut | gap
    return [
        Figure(
            view.shape_of(mask),
            tuple(doubts_about(mask, clues, allowed & ~cut)),
            is_seen=is_seen(mask, clues),
        )
        for mask in parts(cut, least=max(30, 0.01 * cut.sum()), most=12)
    ]
