"""Shows the model one thing from close by, and lays the mask on the picture's edges."""

from dataclasses import dataclass

import numpy as np
from shapely import Polygon

from media.tracing.figures import Figure
from media.tracing.light import Pixels
from media.tracing.masks import box_of, filled, grown, overlap, parts, shape_of, shrunk
from media.tracing.model.colours import colours_of
from media.tracing.model.prompts import Ask, Guess, Look, box_round, look_at, point_in
from media.tracing.photo import Survey
from media.tracing.smoothing import smoothed
from media.tracing.views import View

_MARGIN = 0.2


@dataclass(frozen=True, slots=True)
class Outlined:
    look: Look
    mask: Pixels
    guess: Guess
    #: The overlap with the mask from afar.
    constancy: float


def look_closely(rough: Pixels, seen_in: View, photo: View, side: int) -> Look:
    left, top, width, height = box_of(rough)
    scale = seen_in.step / photo.step
    size = np.array([width, height]) * scale
    middle = np.array([left, top]) * scale + size / 2
    # The view is stretched to a square, which a thin thing gains by, up to a point.
    reach = np.maximum(size / 2 + _MARGIN * size.max(), 24)
    reach = np.maximum(reach, 0.6 * reach.max())
    corners = np.clip([middle - reach, middle + reach], 0, photo.rgb.shape[1::-1])
    start, end = np.rint(corners).astype(int)
    longest = int(np.clip(1.5 * (end - start).max(), 256, 768))
    return look_at(photo, (*start, *end), side, longest)


def outlined(rough: Pixels, seen_in: View, look: Look, survey: Survey, ask: Ask) -> Outlined:
    view = look.view
    rough = view.mask_from(seen_in, rough)
    prompts = [box_round(rough), box_round(rough) + point_in(rough)]
    guesses = [guess for some in look.guesses(ask, prompts) for guess in some]
    masks = [next(parts(mask, most=1), mask) for mask in (one.mask_in(view) for one in guesses)]

    def merit(at: int) -> float:
        guess = guesses[at]
        return guess.confidence + 0.5 * guess.stability + 0.5 * overlap(masks[at], rough)

    best = max(range(len(guesses)), key=merit)
    mask = masks[best] if masks[best].any() else rough
    constancy = overlap(filled(mask), filled(rough))
    return Outlined(look, _with_true_holes(mask, view, survey.figures), guesses[best], constancy)


def _with_true_holes(mask: Pixels, view: View, by_edges: list[Figure]) -> Pixels:
    """The model overlooks small holes, which edges find, and takes gleams for holes."""
    body = filled(mask)
    colours, around = colours_of(view), ~grown(body, 2)
    holes = np.zeros_like(mask)
    for hole in parts(body & ~mask, least=12):
        if hole.sum() > 0.01 * body.sum() or colours.distinctness(hole, around) < 0.8:
            holes |= hole
    for figure in by_edges:
        theirs = view.mask_of(figure.shape)
        if figure.is_drawn or "busy" in figure.doubts or overlap(filled(theirs), body) < 0.8:
            continue
        for hole in parts(filled(theirs) & ~theirs, least=12):
            if holes[hole].mean() < 0.3 and shrunk(body, 2)[hole].all():
                holes |= hole
    return np.asarray(body & ~holes)


def shape_on_edges(mask: Pixels, view: View) -> Polygon:
    """In the picture's pixels."""
    return view.in_picture(smoothed(shape_of(mask), view.plain_slope))
