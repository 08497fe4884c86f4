"""Of masks in which the model is equally confident, the things are chosen and the rest doubted."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from media.tracing.finding import Ground
from media.tracing.masks import overlap
from media.tracing.model.choosing import Candidate, chosen
from media.tracing.model.lifting import without_a_false_sheet
from media.tracing.model.outlining import Outlined
from media.tracing.model.prompts import Look, Prediction
from media.tracing.model.sureness import doubts_about
from media.tracing.photo import Survey
from media.tracing.silhouettes import Silhouette
from media.tracing.views import View

Y, X = np.mgrid[:200, :200]
RED, BLUE, WHITE, BROWN = (200, 30, 30), (30, 50, 180), (240, 240, 240), (120, 80, 40)
ALL = X >= 0


def disc(x, y, radius):
    return np.hypot(X - x, Y - y) < radius


def block(left, top, right, bottom):
    return (left <= X) & (right > X) & (top <= Y) & (bottom > Y)


def survey_of(*layers):
    rgb = np.zeros((200, 200, 3), np.uint8)
    for mask, colour in layers:
        rgb[mask] = colour
    view = View(cv2.GaussianBlur(rgb, (0, 0), 0.6), 240, (0, 0, 200, 200))
    return Survey(view, view, Ground(ALL, []), None, [], None, (200, 200))


def guess(mask):
    return Prediction(np.where(mask, 8, -8).astype(np.float32), 0.97)


def taken(survey, *masks):
    """The numbers of the masks that were chosen."""
    things = chosen([guess(mask) for mask in masks], survey, survey.photo).things
    return [max(range(len(masks)), key=lambda n: overlap(masks[n], one.mask)) for one in things]


def test_a_small_thing_off_centre_beats_a_larger_square_of_the_cloth():
    checks, thing = (X // 40 + Y // 40) % 2 == 0, disc(45, 150, 16)
    survey = survey_of((ALL, WHITE), (checks, BLUE), (thing, RED))
    assert taken(survey, block(80, 80, 120, 120), block(120, 80, 160, 120), thing) == [2]


def test_a_ring_beats_its_inside_and_the_ground():
    inside, whole = disc(100, 100, 42), disc(100, 100, 50)
    survey = survey_of((ALL, BROWN), (whole & ~inside, BLUE))
    assert taken(survey, inside, whole, ~whole, whole & ~inside) == [3]


def test_a_whole_thing_beats_its_parts_and_a_second_thing_follows():
    head, handle, other = block(40, 40, 90, 70), block(58, 70, 72, 160), disc(150, 120, 20)
    survey = survey_of((ALL, WHITE), (head, BLUE), (handle, BROWN), (other, RED))
    assert taken(survey, head, handle, other, head | handle) == [3, 2]


def test_a_sheet_is_no_thing():
    sheet, thing = block(25, 30, 175, 170), disc(100, 100, 10)
    assert taken(survey_of((ALL, BROWN), (sheet, WHITE), (thing, RED)), sheet, thing) == [1]
    assert taken(survey_of((ALL, BROWN), (sheet, WHITE)), sheet, ~sheet) == []


def test_a_small_empty_sheet_gives_no_size():
    survey = replace(survey_of((ALL, WHITE)), to_sheet=np.eye(3))
    assert without_a_false_sheet(survey).to_sheet is not None
    square = replace(survey, ground=Ground(block(0, 0, 40, 56), []))
    assert without_a_false_sheet(square).to_sheet is None


THING = disc(100, 100, 40)


def doubts(survey, mask=THING, *, has_rival=False, cut_off=0, constancy=1):
    close = Outlined(Look(survey.photo, survey.photo.rgb), mask, guess(mask), constancy)
    thing = Candidate(mask, 0.97, 0.9, cut_off, 0, 1)
    return doubts_about(thing, close, survey, has_rival=has_rival)


@pytest.mark.parametrize(
    ("signs", "expected"),
    [
        ({}, ()),
        ({"has_rival": True}, ("which_thing",)),
        ({"cut_off": 0.1}, ("runs_off",)),
        ({"constancy": 0.5}, ("unclear",)),
        ({"mask": THING & (X < 105)}, ("unclear",)),
    ],
)
def test_a_confident_model_is_doubted_on_other_signs(signs, expected):
    assert doubts(survey_of((ALL, WHITE), (THING, RED)), **signs) == expected


def test_the_inside_of_a_ring_is_doubted():
    ring = disc(100, 100, 48) & ~THING
    assert doubts(survey_of((ALL, WHITE), (ring, RED))) == ("which_thing",)


def test_edges_confirm_or_contradict_the_model():
    survey = survey_of((ALL, WHITE), (THING, RED))
    same, larger = (Silhouette(survey.photo.shape_of(mask)) for mask in (THING, disc(100, 100, 60)))
    assert doubts(replace(survey, silhouettes=[same]), has_rival=True) == ()
    assert doubts(replace(survey, silhouettes=[larger])) == ("unclear",)
