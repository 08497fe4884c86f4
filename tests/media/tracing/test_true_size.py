"""A size is taken from a whole sheet, and from nothing else."""

import numpy as np
import pytest
from shapely import box

from benchmarks.scenes import A4, LETTER
from media.pictures import Picture
from media.tracing import trace
from media.tracing.things import projected
from media.tracing.true_size import from_sheet
from tests.media.tracing.scenes import BLUE, DARK, KEY, Scene

CARD = box(-60, -10, 25, 44)


@pytest.mark.parametrize(
    ("sheet", "tilt", "towards"), [(A4, 25, 0), (LETTER, 25, 90), (A4[::-1], 18, 40)]
)
def test_a_card_on_a_slanted_sheet_measures_true(sheet, tilt, towards):
    scene = Scene([(CARD, BLUE)], sheet=sheet, tilt=tilt, tilt_towards=towards, turn=6, view=560)
    thing = trace(scene.jpeg()).things[0]
    assert (thing.width_mm, thing.outline.box.height) == pytest.approx((85, 54), rel=0.02)
    moved = projected(np.array(thing.rings[0]), np.array(thing.to_mm))
    assert moved == pytest.approx(np.array(thing.outline.outer), abs=0.05)


def test_a4_and_letter_are_told_apart_from_any_side_with_any_usual_lens():
    chance = np.random.default_rng(0)
    for number in range(200):
        width, height = (A4, LETTER)[number % 2]
        scene = Scene(
            view=520,
            lens=chance.uniform(24, 35),
            tilt=chance.uniform(0, 25),
            tilt_towards=chance.uniform(0, 360),
            turn=chance.uniform(0, 360),
        )
        sheet = scene.seen(box(-width / 2, -height / 2, width / 2, height / 2))
        corners = np.array(sheet.exterior.coords[:4]) + chance.normal(0, 0.3, (4, 2))
        matrix = from_sheet(corners, Picture(None, *scene.size, None, None))
        assert projected(corners, matrix).max() == pytest.approx(width)


@pytest.mark.parametrize(
    "scene",
    [
        Scene([(KEY, DARK)], sheet=(200, 200)),
        Scene([(KEY, DARK)], view=280),
        Scene([(box(-49.5, -35, 49.5, 35), DARK)], view=160),
        Scene(ink=[box(-74, -52.5, 74, 52.5).boundary.buffer(0.4)], view=200),
    ],
    ids=["a square napkin", "a sheet cut by the frame", "a wallet", "a drawn rectangle"],
)
def test_no_size_is_claimed_without_a_whole_sheet(scene):
    thing = trace(scene.jpeg()).things[0]
    assert thing.width_mm is None
    assert max(thing.outline.box[2:]) == pytest.approx(60, abs=0.2)


def test_a_scan_is_measured_by_its_resolution_only_if_that_makes_it_a_sheet():
    scan = Scene([(CARD, BLUE)], sheet=(400, 400), size=(877, 620), view=297, falloff=0)
    assert trace(scan.jpeg(dpi=(75, 75))).things[0].width_mm == pytest.approx(85, rel=0.01)
    assert trace(scan.jpeg(dpi=(96, 96))).things[0].width_mm is None
