"""Shows the model one thing from close by, and lays the mask on the picture's edges."""

from dataclasses import dataclass

import numpy as np
from shapely import Polygon

from media.tracing.light import Pixels
from media.tracing.masks import box_of, filled, grown, overlap, parts, shape_of, shrunk
from media.tracing.model.colours import Colours, colours_of
from media.tracing.model.prompts import (
    Ask,
    Look,
    Prediction,
    Prompt,
    box_round,
    look_at,
    point_at,
    point_in,
)
from media.tracing.model.shade import is_its_shadow, shade_round
from media.tracing.photo import Survey
from media.tracing.silhouettes import Silhouette
from media.tracing.smoothing import smoothed
from media.tracing.views import View

_MARGIN = 0.2


@dataclass(frozen=True, slots=True)
class Outlined:
    look: Look
    mask: Pixels
    guess: Prediction
    #: The overlap with the mask from afar.
    constancy: float


@dataclass(frozen=True, slots=True)
class _Offer:
    guess: Prediction
    #: Its largest piece.
    mask: Pixels

    @property
    def quality(self) -> float:
        return self.guess.confidence + 0.5 * self.guess.stability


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
    view, colours = look.view, colours_of(look.view)
    rough = view.mask_from(seen_in, rough)
    shade = shade_round(rough, colours)
    prompts = [box_round(rough), box_round(rough) + point_in(rough)]
    prompts += _avoiding_shade(rough, shade)
    for silhouette in survey.silhouettes:
        if 0.6 < overlap(theirs := view.mask_of(silhouette.shape), rough) < 0.9:
            prompts.append(box_round(theirs))
    offers = [
        _Offer(guess, next(parts(mask, most=1)))
        for some in look.guesses(ask, prompts)
        for guess in some
        if (mask := guess.mask_in(view)).any()
    ]
    if not offers:
        return Outlined(look, rough, Prediction(np.zeros((1, 1), np.float32), 0), 0)

    def merit(offer: _Offer) -> float:
        return offer.quality + 0.5 * overlap(filled(offer.mask), filled(rough))

    best = max(offers, key=merit)
    constancy = overlap(filled(best.mask), filled(rough))
    best = _without_shadow(best, offers, shade)
    return Outlined(
        look, _with_true_holes(best, colours, survey.silhouettes), best.guess, constancy
    )


def _avoiding_shade(rough: Pixels, shade: Pixels) -> list[Prompt]:
    """A box round a thing and its shadow would only get both again."""
    lit = grown(shrunk(rough & ~shade, 3), 3)
    dark = shrunk(rough & shade, 3)
    prompts = [point_in(lit if lit.any() else rough)]
    if lit.any() and dark.any():
        x, y, _ = point_in(dark)[0]
        prompts += [box_round(lit), box_round(lit) + point_at(x, y, belongs=False)]
    return prompts


def _without_shadow(best: _Offer, offers: list[_Offer], shade: Pixels) -> _Offer:
    """The mask from afar may hold a shadow. A surer mask that lacks only that is better."""
    for offer in sorted(offers, key=lambda offer: -offer.quality):
        lacks = best.mask & ~grown(offer.mask, 2)
        is_less = 0.02 < lacks.sum() / best.mask.sum() < 0.5
        is_good = offer.quality > best.quality + 0.02
        if is_less and is_good and is_its_shadow(lacks, offer.mask, shade):
            return offer
    return best


def _with_true_holes(offer: _Offer, colours: Colours, by_edges: list[Silhouette]) -> Pixels:
    """The model overlooks small holes, which edges find, and is hesitant about gleams."""
    view, body = colours.view, filled(offer.mask)
    logits = offer.guess.logits_in(view)
    holes = np.zeros_like(body)
    for hole in parts(body & ~offer.mask, least=12):
        is_like_ground = colours.distinctness(hole, ~grown(body, 2)) < 0.8
        if logits[hole].min() < (-1.5 if is_like_ground else -4):
            holes |= hole
    for silhouette in by_edges:
        theirs = view.mask_of(silhouette.shape)
        if (
            silhouette.is_drawn
            or "busy" in silhouette.doubts
            or overlap(filled(theirs), body) < 0.8
        ):
            continue
        for hole in parts(filled(theirs) & ~theirs, least=12):
            if holes[hole].mean() < 0.3 and shrunk(body, 2)[hole].all():
                holes |= hole
    return np.asarray(body & ~holes)


def shape_on_edges(mask: Pixels, view: View) -> Polygon:
    """In the picture's pixels."""
    return view.in_picture(smoothed(shape_of(mask), view.plain_slope))
