"""Chooses the things among the model's masks, which also show parts, shadows and the ground."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from media.tracing.light import Pixels
from media.tracing.masks import filled, grown, hull, overlap, parts, rings_of, shrunk
from media.tracing.model.colours import Colours, colours_of
from media.tracing.model.prompts import Prediction
from media.tracing.photo import Survey
from media.tracing.views import View

_LEAST_PIXELS = 12
_MOST_THINGS = 24


@dataclass(frozen=True, eq=False)
class Candidate:
    #: In the view of the whole photo.
    mask: Pixels
    #: These run from 0 to 1. The model's confidence and the mask's stability together.
    quality: float
    distinctness: float
    #: The share of its outline that is the rim of the picture or of the sheet.
    cut_off: float
    #: The best overlap with a silhouette that edges found.
    agreement: float
    merit: float


@dataclass(frozen=True, slots=True)
class _Choice:
    #: The main thing first.
    things: list[Candidate]
    #: Whether something that was not taken is nearly as likely to be the main thing.
    has_rival: bool


def chosen(guesses: list[Prediction], survey: Survey, view: View) -> _Choice:
    candidates = list(_candidates(guesses, survey, view))
    candidates = [one for one in candidates if not _is_a_sheet(one, candidates, view)]
    candidates.sort(key=lambda one: -one.merit)
    if not candidates or not _is_anything(candidates[0]):
        return _Choice([], has_rival=False)
    main, *rest = candidates
    things, taken = [main], grown(filled(main.mask), 2)
    for one in rest:
        if len(things) < _MOST_THINGS and not taken[one.mask].any() and _is_another(one, main):
            things.append(one)
            taken |= grown(filled(one.mask), 2)
    rivals = (one for one in rest if taken[one.mask].mean() < 0.6)
    return _Choice(things, any(one.merit > 0.6 * main.merit for one in rivals))


def _is_anything(one: Candidate) -> bool:
    return one.quality > 0.3 and one.cut_off < 0.3 and one.distinctness > 0.12


def _is_another(one: Candidate, main: Candidate) -> bool:
    stands_out = one.distinctness > (0.2 if one.agreement > 0.7 else 0.7)
    is_no_crumb = one.mask.sum() > main.mask.sum() * (0.004 if one.agreement > 0.7 else 0.05)
    return one.quality > 0.6 and not one.cut_off and stands_out and bool(is_no_crumb)


def _candidates(guesses: list[Prediction], survey: Survey, view: View) -> Iterator[Candidate]:
    colours = colours_of(view)
    area = np.ones(view.rgb.shape[:2], bool)
    if survey.to_sheet is not None:
        area = grown(view.mask_from(survey.overview, survey.ground.area), 1)
    beyond = grown(~np.pad(area, 1), 2)[1:-1, 1:-1]
    by_edges = [
        view.mask_of(silhouette.shape) for silhouette in survey.silhouettes if silhouette.is_seen
    ]
    seen: list[Pixels] = []
    for guess in sorted(guesses, key=lambda guess: guess.quality, reverse=True):
        whole = guess.mask_in(view)
        mask = next(parts(grown(whole, 1.5), most=1), whole) & whole
        if mask.sum() < _LEAST_PIXELS or area[mask].mean() < 0.5:
            continue
        if any(overlap(mask, other) > 0.93 for other in seen):
            continue
        seen.append(mask)
        # A mask in many pieces is a pattern, or else a thing with something that is not its own.
        quality = guess.quality * float(mask.sum() / whole.sum())
        agreement = max((overlap(mask, other) for other in by_edges), default=0)
        yield _judged(mask, quality, agreement, colours, area, beyond)


def _judged(
    mask: Pixels, quality: float, agreement: float, colours: Colours, area: Pixels, beyond: Pixels
) -> Candidate:
    rim = mask & ~shrunk(np.pad(mask, 1), 1)[1:-1, 1:-1]
    cut_off = float(beyond[rim].mean())
    distinctness = colours.distinctness(mask, area & ~grown(filled(mask), 2))
    middle = np.argwhere(mask).mean(axis=0) / mask.shape - 0.5
    # The root of the area lets a whole thing beat its parts, but not at any price.
    merit = mask.mean() ** 0.5 * quality**1.5 * distinctness * (1.1 - np.hypot(*middle))
    merit *= (1 + 0.5 * agreement**2) * (0.5 * np.exp(-12 * cut_off) if cut_off else 1)
    return Candidate(mask, quality, distinctness, cut_off, agreement, float(merit))


def _is_a_sheet(one: Candidate, candidates: list[Candidate], view: View) -> bool:
    """Large, light and calm, with straight sides or a thing in the midst of it."""
    body = filled(one.mask)
    if body.mean() < 0.1:
        return False
    inland = shrunk(body, 3)
    lying = [
        other.mask
        for other in candidates
        if other.quality > 0.6 and inland[other.mask].all() and other.mask.sum() < body.sum() / 2
    ]
    bare = shrunk(one.mask, 3) & ~grown(np.logical_or.reduce([~body, *lying]), 3)
    if bare.sum() < 0.3 * body.sum() or np.percentile(view.edges.slope[bare], 80) > 0.01:
        return False
    ring = rings_of(hull(body))[0]
    corners = len(cv2.approxPolyDP(ring, 0.01 * cv2.arcLength(ring, closed=True), closed=True))
    # The model leaves a thing out of the mask of what it lies on, but not a button out of a coat.
    bears_a_thing = any(one.mask[mask].mean() < 0.5 for mask in lying)
    is_light = np.median(view.tones[..., 0][bare]) > -0.15
    return bool(corners == 4 and (is_light or bears_a_thing))
