"""Tracing things and pen lines in photos that the tests draw."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw
from shapely import Polygon, box

from benchmarks.scenes import key
from media.tracing import NothingFound, trace
from media.tracing.backdrops import backdrop_of
from media.tracing.words import doubt_in_words
from tests.media.tracing.scenes import BLUE, DARK, KEY, RED, Scene, disc, doubts, overlap, shape

STAR = Polygon(
    [(r * np.cos(i * np.pi / 5), r * np.sin(i * np.pi / 5)) for i, r in enumerate([30, 70] * 5)]
)


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


@pytest.mark.parametrize(
    "setting",
    [
        {"shadow": (4, 5), "falloff": 0.55},
        {"table": (215, 215, 212), "turn": 8},
        {"view": 280, "turn": 20},
        {"view": 110},
    ],
    ids=["shadow and uneven light", "a white table", "part of the sheet", "close up"],
)
def test_a_key_is_traced_with_its_hole_and_without_its_shadow(setting):
    scene, steps = Scene([(KEY, DARK)], **setting), []
    traced = trace(scene.jpeg(), progress=steps.append)
    (thing,) = traced.things
    assert overlap(thing, scene, KEY) > 0.95
    assert (len(thing.rings), traced.kind, doubts(thing)) == (2, "photo", [])
    assert steps == sorted(steps)
    assert steps[-1] == 1


def test_a_hard_shadow_is_taken_off_and_the_trace_says_so():
    scene = Scene([(KEY, RED)], shadow=(4, 5), shadow_blur=0.15, shadow_depth=0.5)
    thing = trace(scene.jpeg()).things[0]
    assert overlap(thing, scene, KEY) > 0.9
    assert "more even light" in doubt_in_words(thing.doubts[0])


def test_a_small_hole_is_told_from_a_highlight():
    tag = box(-30, -15, 30, 15) - disc(-18, 0, 3)
    scene = Scene([(tag, DARK), (disc(15, 0, 3), (255, 255, 255))], shadow_depth=0.05)
    (hole,) = shape(trace(scene.jpeg()).things[0]).interiors
    assert Polygon(hole).contains(scene.seen(disc(-18, 0, 2)))


def test_a_grey_part_is_not_taken_for_a_shadow():
    body, plug = box(-30, -13, 30, 13), box(30, -9, 48, 9)
    scene = Scene([(body, BLUE), (plug, (160, 160, 160))], shadow_depth=0.1)
    assert overlap(trace(scene.jpeg()).things[0], scene, body | plug) > 0.93
    # Where a shadow as grey as the plug hides its edges, the trace owns up.
    hidden = Scene(scene.things, shadow=(1, 1))
    assert not trace(hidden.jpeg()).things[0].sure


def test_a_pale_thing_is_unsure_on_white_and_sure_on_the_darker_sheet_that_is_advised():
    things = [(KEY, (236, 235, 230))]
    pale = trace(Scene(things, shadow=(0.7, 1)).jpeg()).things[0]
    assert "darker sheet" in doubt_in_words(pale.doubts[0])
    scene = Scene(things, paper=(40, 45, 60), table=(190, 160, 120))
    thing = trace(scene.jpeg()).things[0]
    assert overlap(thing, scene, KEY) > 0.93
    assert thing.sure
    assert thing.width_mm == pytest.approx(90, rel=0.03)


def test_several_things_come_out_apart_with_the_largest_first():
    shapes = [key(-70, -40), box(20, -70, 100, -55), disc(60, 40, 12), disc(-60, 50, 7)]
    scene = Scene(list(zip(shapes, [DARK, RED, (190, 160, 70), BLUE], strict=True)))
    things = trace(scene.jpeg()).things
    assert all(overlap(t, scene, s) > 0.9 for t, s in zip(things, shapes, strict=True))


@pytest.mark.parametrize(("x", "view"), [(130, 400), (80, 200)], ids=["sheet", "picture"])
def test_a_thing_that_runs_over_the_edge_is_unsure(x, view):
    assert "at_the_edge" in doubts(trace(Scene([(key(x), BLUE)], view=view).jpeg()).things[0])


@pytest.mark.parametrize("setting", [{}, {"view": 150}, {"view": 280, "turn": 20}])
def test_a_blank_sheet_is_called_blank(setting):
    with pytest.raises(NothingFound, match="blank"):
        trace(Scene(**setting).jpeg())


@pytest.mark.parametrize("size", [(1, 1), (3000, 20)])
def test_a_picture_with_too_few_pixels_is_called_so(size):
    with pytest.raises(NothingFound, match="too small or too narrow"):
        trace(png(Image.new("RGB", size)))


def test_a_pen_line_is_told_by_itself_and_filled_across_its_gaps():
    line = STAR.boundary.buffer(0.4) - box(-2, -99, 2, 99)
    scene = Scene(ink=[line, box(-40, 80, 40, 80.6)])
    traced = trace(scene.jpeg())
    assert traced.kind == "drawing"
    assert overlap(traced.things[0], scene, STAR.buffer(0.4)) > 0.96


def test_a_loop_inside_a_drawing_is_a_hole():
    scene = Scene(ink=[KEY.boundary.buffer(0.3)], view=200)
    thing = trace(scene.jpeg(), drawing=True).things[0]
    assert overlap(thing, scene, KEY.buffer(0.3)) > 0.95
    assert len(thing.rings) == 2


def test_a_wide_gap_is_closed_with_a_doubt_and_a_mere_stroke_is_refused():
    scene = Scene(ink=[disc(0, 0, 40).boundary.buffer(0.4) - box(0, -8, 50, 8)])
    thing = trace(scene.jpeg(), drawing=True).things[0]
    assert overlap(thing, scene, disc(0, 0, 40.4)) > 0.96
    assert doubts(thing) == ["open_line"]
    with pytest.raises(NothingFound, match="No closed line"):
        trace(Scene(ink=[box(-50, 0, 50, 0.8)]).jpeg(), drawing=True)


def test_a_bangle_keeps_its_hole_unless_it_is_called_a_drawing():
    data = Scene([(disc(0, 0, 35) - disc(0, 0, 31), (150, 90, 40))], shadow=(0.5, 0.5)).jpeg()
    assert len(trace(data).things[0].rings) == 2
    assert len(trace(data, drawing=True).things[0].rings) == 1


def test_a_large_transparent_picture_has_rings_in_its_own_pixels():
    image = Image.new("RGBA", (2400, 300))
    ImageDraw.Draw(image).rectangle((1800, 50, 2099, 249), "white")
    traced = trace(png(image))
    assert (traced.kind, traced.width) == ("cut_out", 2400)
    assert shape(traced.things[0]).bounds == pytest.approx((1800, 50, 2100, 250), abs=2)


def test_the_backdrop_lies_exactly_under_the_outline():
    data = Scene([(KEY, BLUE)], tilt=20, turn=10, view=440).jpeg()
    thing = trace(data).things[0]
    jpeg, place = backdrop_of(data, thing)
    rgb = np.asarray(Image.open(io.BytesIO(jpeg)), int)
    ys, xs = np.nonzero(rgb[..., 2] - rgb[..., 0] > 60)
    step = place.width / rgb.shape[1]
    blue = np.array([xs.min(), ys.min(), xs.max(), ys.max()]) * step + place[:2] * 2
    assert blue == pytest.approx(thing.outline.polygon().bounds, abs=1)


def test_on_a_busy_ground_there_is_one_guess():
    scene = Scene([(KEY, RED), (disc(60, 45, 12), BLUE), (disc(-60, -50, 12), DARK)], view=200)
    assert len(trace(scene.jpeg()).things) == 3
    weave = np.random.default_rng(1).uniform(0.75, 1, (150, 200, 1)).repeat(4, 0).repeat(4, 1)
    (thing,) = trace(png(Image.fromarray((scene.image() * weave).astype(np.uint8)))).things
    assert "busy" in doubts(thing)
    assert overlap(thing, scene, KEY) > 0.8
