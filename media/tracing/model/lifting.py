"""Lifts the things off a photo: asks from afar, chooses, and then looks at each from close by."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from media.tracing.masks import grown, overlap
from media.tracing.model.choosing import Candidate, chosen
from media.tracing.model.outlining import look_closely, outlined, shape_on_edges
from media.tracing.model.prompts import Ask, Look, look_at
from media.tracing.model.proposing import guesses_about
from media.tracing.model.sureness import doubts_about
from media.tracing.photo import Survey
from media.tracing.silhouettes import Silhouette

#: The sides at which the model is shown the whole photo and the main thing. Time goes by area.
FAR_SIDE, _CLOSE_SIDE = 512, 768
_MOST_CLOSE_LOOKS = 4
_JUDGED_AT = 320
_MOST_OF_A_PHOTO = 0.9


@dataclass(frozen=True, slots=True)
class Lifted:
    silhouettes: list[Silhouette]
    whole: Look
    close: list[Look]


def is_a_drawing(survey: Survey) -> bool:
    """A pattern has closed lines too, but it has them all over."""
    if survey.drawing or not survey.silhouettes:
        return bool(survey.drawing)
    main, ground = survey.silhouettes[0], survey.ground
    if not main.is_drawn or "at_the_edge" in main.doubts:
        return False
    inside = grown(survey.overview.mask_of(main.shape), 20)
    marked = np.logical_or.reduce(ground.patches) & ~inside
    is_bare = ground.area.mean() > 0.15 and marked.sum() < 0.3 * ground.area.sum()
    return survey.to_sheet is not None or bool(is_bare)


def without_a_false_sheet(survey: Survey) -> Survey:
    """A square of a checked cloth may pass for a sheet, but nothing lies well within it."""
    has_a_thing = any(
        "at_the_edge" not in silhouette.doubts for silhouette in survey.silhouettes[:1]
    )
    area = survey.ground.area
    covered = sum((patch & area).sum() for patch in survey.ground.patches)
    is_believed = has_a_thing or (area.mean() > 0.25 and covered < 0.4 * area.sum())
    return survey if is_believed else replace(survey, to_sheet=None)


def lifted(survey: Survey, ask: Ask, report: Callable[[float], None]) -> Lifted:
    height, width = survey.photo.rgb.shape[:2]
    whole = look_at(survey.photo, (0, 0, width, height), FAR_SIDE, _JUDGED_AT)
    choice = chosen(guesses_about(survey, whole, ask), survey, whole.view)
    report(0.4)
    silhouettes: list[Silhouette] = []
    looks: list[Look] = []
    for thing in choice.things:
        same = _by_edges(thing, whole, survey)
        if same and looks and (same.is_drawn or len(looks) == _MOST_CLOSE_LOOKS):
            silhouettes.append(same)
        elif len(looks) == _MOST_CLOSE_LOOKS:
            silhouettes.append(Silhouette(shape_on_edges(thing.mask, whole.view), ("unclear",)))
        else:
            side = FAR_SIDE if looks else _CLOSE_SIDE
            look = look_closely(thing.mask, whole.view, survey.photo, side)
            close = outlined(thing.mask, whole.view, look, survey, ask)
            doubts = doubts_about(thing, close, survey, has_rival=choice.has_rival and not looks)
            silhouettes.append(Silhouette(shape_on_edges(close.mask, look.view), doubts))
            looks.append(look)
            report(0.7 + 0.3 * len(looks) / _MOST_CLOSE_LOOKS)
    # Asked about an empty ground, the model answers with the ground.
    silhouettes = [
        one for one in silhouettes if 0 < one.shape.area < _MOST_OF_A_PHOTO * width * height
    ]
    return Lifted(silhouettes + _overlooked(silhouettes, survey), whole, looks)


def _by_edges(thing: Candidate, whole: Look, survey: Survey) -> Silhouette | None:
    for silhouette in survey.silhouettes:
        mask = whole.view.mask_of(silhouette.shape)
        if overlap(mask, thing.mask) > 0.7 or (
            silhouette.is_drawn and mask[thing.mask].mean() > 0.5
        ):
            return silhouette
    return None


def _overlooked(silhouettes: list[Silhouette], survey: Survey) -> list[Silhouette]:
    """Edges see small things that the model misses from afar. On a sheet, they are no pattern."""
    is_plain = survey.to_sheet is not None or not any(one.doubts for one in survey.silhouettes[:1])
    return [
        one
        for one in survey.silhouettes
        if (not silhouettes or (is_plain and set(one.doubts) <= {"small", "shadow", "pale"}))
        and not any(one.shape.intersects(silhouette.shape) for silhouette in silhouettes)
    ]
