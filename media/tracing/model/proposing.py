"""Asks the model about the whole photo, for masks of whatever may be a thing."""

from collections.abc import Iterator

import numpy as np

from media.tracing.light import Pixels, blurred
from media.tracing.masks import parts, shrunk
from media.tracing.model.colours import colours_of
from media.tracing.model.prompts import Ask, Look, Prediction, Prompt, box_round, point_at, point_in
from media.tracing.photo import Survey

_GRID = (0.5, 0.35, 0.65, 0.2, 0.8)
_MOST_BOXES = 6


def guesses_about(survey: Survey, whole: Look, ask: Ask) -> list[Prediction]:
    prompts = list(dict.fromkeys(_at_what_stands_out(survey, whole)))
    guesses = [guess for some in whole.guesses(ask, prompts) for guess in some] if prompts else []
    if survey.to_sheet is not None and survey.silhouettes:
        return guesses
    # A thing may have the colours of its ground, and no more edges than that.
    grid = [point_at(x, y) for x in _GRID for y in _GRID]
    return guesses + [guess for some in whole.guesses(ask, grid) for guess in some]


def _at_what_stands_out(survey: Survey, whole: Look) -> Iterator[Prompt]:
    view = whole.view
    for silhouette in survey.silhouettes[: 2 * _MOST_BOXES]:
        if (mask := view.mask_of(silhouette.shape)).any():
            yield box_round(mask)
    for patch in survey.ground.patches[:_MOST_BOXES]:
        if patch.mean() < 0.7 and (core := shrunk(patch, 4)).any():
            yield box_round(core)
    for blob in _strangely_coloured(survey, whole):
        yield box_round(blob)
        yield point_in(blob)


def _strangely_coloured(survey: Survey, whole: Look) -> Iterator[Pixels]:
    """Patches whose colours are missing from the margin of the picture, or of the sheet."""
    area = np.ones(whole.view.rgb.shape[:2], bool)
    if survey.to_sheet is not None:
        area = whole.view.mask_from(survey.overview, survey.ground.area)
    middle = shrunk(np.pad(area, 1), 0.1 * area.sum() ** 0.5)[1:-1, 1:-1]
    strange = blurred(colours_of(whole.view).strangeness(area & ~middle), 1.5) > 0.5
    return parts(strange & area, least=30, most=_MOST_BOXES)
