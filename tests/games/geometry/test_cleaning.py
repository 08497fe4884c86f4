import random
from math import cos, dist, pi, sin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError
from shapely import Point

from games.geometry.cleaning import outline_from_strokes
from games.geometry.ink import NoShape
from games.geometry.outline import MAX_POINTS, Outline

SQUARE = [(0, 0), (50, 0), (50, 50), (0, 50), (0, 0)]
DISC = pi * 25**2


def arc(start=0, end=360, radius=25, x=0, y=0, tremble=0.0, growth=0.0):
    rng = random.Random(1)
    reaches = [
        (degree * pi / 180, radius + growth * degree / 360 + rng.uniform(-tremble, tremble))
        for degree in range(start, end + 1, 2)
    ]
    return [(x + reach * cos(turn), y + reach * sin(turn)) for turn, reach in reaches]


@pytest.mark.parametrize(
    "strokes",
    [
        pytest.param([arc()], id="closed"),
        pytest.param([arc(0, 320)], id="open"),
        pytest.param([arc(0, 420, growth=0.6)], id="overshot"),
        pytest.param([arc(0, 900, radius=24, growth=0.5, tremble=0.3)], id="round and round"),
        pytest.param([arc(), arc(radius=24.2)], id="retraced"),
        pytest.param([arc(0, 110), arc(240, 350), arc(120, 230)[::-1]], id="three strokes"),
        pytest.param([arc(at, at + 14) for at in range(0, 360, 20)], id="dashes"),
        pytest.param([arc(), [(90, 90)], arc(radius=0.3), [(-70, 0), (-70, 0.4)]], id="specks"),
        pytest.param([arc(), [(-30, 0), (30, 3)]], id="struck through"),
    ],
)
def test_however_a_disc_is_drawn_it_becomes_a_disc(strokes):
    outline = outline_from_strokes(strokes)
    assert outline.is_valid()
    assert outline.holes == ()
    assert outline.polygon().area == pytest.approx(DISC, rel=0.04)


@pytest.mark.parametrize("end", [360, 300])
def test_a_stroke_inside_another_is_a_hole(end):
    outline = outline_from_strokes([arc(0, end, radius=10), arc()])
    assert len(outline.holes) == 1
    assert outline.polygon().area == pytest.approx(DISC - pi * 100, rel=0.03)


STRING = [(6 * sin(at / 5), 26 + at) for at in range(45)]


@pytest.mark.parametrize(
    "strokes",
    [
        pytest.param([arc(), STRING], id="after the balloon"),
        pytest.param([STRING, arc()], id="before it"),
        pytest.param([arc(100, 430), STRING], id="at its gap"),
        pytest.param([arc(90, 450) + STRING], id="without lifting the pen"),
        pytest.param([arc(), [(0, -25), (1, -30)]], id="a short stalk"),
    ],
)
def test_a_line_that_leads_away_becomes_a_thin_part(strokes):
    polygon = outline_from_strokes(strokes).polygon()
    assert all(polygon.distance(Point(point)) < 1 for stroke in strokes for point in stroke)
    assert DISC < polygon.area < DISC * 1.15


def test_a_small_loop_in_a_wide_open_edge_is_a_hole():
    outline = outline_from_strokes([arc(60, 300), arc(radius=5)])
    assert (len(outline.holes), round(outline.box.height)) == (1, 50)


def test_shapes_that_lie_apart_are_joined():
    assert outline_from_strokes([arc(), arc(radius=10, x=70)]).box.width == pytest.approx(
        105, abs=1
    )


def test_both_loops_of_an_eight_are_kept():
    eight = [(30 * sin(at * pi / 50), 15 * sin(at * pi / 25)) for at in range(101)]
    assert outline_from_strokes([eight]).box.width == pytest.approx(60, abs=1)


def test_a_bay_is_not_filled_in_by_going_over_part_of_the_edge_again():
    cup = [(0, 0), (15, 0), (15, 35), (35, 35), (35, 0), (50, 0), (50, 50), (0, 50), (0, 0)]
    area = outline_from_strokes([cup, cup[1:5]]).polygon().area
    assert area == pytest.approx(50 * 50 - 20 * 35, rel=0.02)


def test_corners_stay_and_trembling_goes():
    square = outline_from_strokes([SQUARE])
    assert all(min(dist(corner, point) for point in square.outer) < 0.3 for corner in SQUARE)
    disc = outline_from_strokes([arc(tremble=0.5)])
    assert disc.polygon().length == pytest.approx(2 * pi * 25, rel=0.03)


@pytest.mark.parametrize(
    ("strokes", "code"),
    [
        ([], "nothing_drawn"),
        ([[]], "nothing_drawn"),
        ([[(5, 5)], [(9, 9), (9, 9)]], "too_small"),
        ([[(0, 0), (25, 0.1), (50, 0)]], "only_a_line"),
        ([[(0, 0), (float("nan"), 1), (4, 4)]], "off_the_card"),
        ([[(0, 0), (1e12, 1), (4, 4)]], "off_the_card"),
        ([SQUARE] * 201, "too_much_drawn"),
        ([[(at % 2 * 50, at * 7 % 50) for at in range(5000)]], "too_much_drawn"),
    ],
)
def test_a_drawing_with_no_shape_is_refused_with_the_reason(strokes, code):
    with pytest.raises(NoShape) as caught:
        outline_from_strokes(strokes)
    assert caught.value.message.code == code


_places = st.integers(0, 1000).map(lambda tenths: tenths / 10)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.tuples(_places, _places), max_size=12), max_size=4))
def test_any_scrawl_gives_a_valid_outline_or_a_reason(strokes):
    try:
        outline = outline_from_strokes(strokes)
    except NoShape:
        return
    assert outline.is_valid()


def test_an_outline_has_at_most_the_stated_number_of_points():
    assert MAX_POINTS == 500
    wavy = [
        (r * cos(at * pi / 2000), r * sin(at * pi / 2000))
        for at in range(4001)
        for r in [40 + 6 * sin(at * pi / 50)]
    ]
    assert 200 < len(outline_from_strokes([wavy]).outer) <= MAX_POINTS
    with pytest.raises(ValidationError, match="at most 500 points"):
        Outline(outer=wavy[:300], holes=[wavy[:201]])


@pytest.mark.parametrize("steps", [46, 49])
def test_an_unfinished_figure_of_eight_gets_both_lobes(steps):
    eight = [(35 * sin(step / 8), 25 * sin(step / 4)) for step in range(steps)]
    shape = outline_from_strokes([eight]).polygon()
    assert shape.contains(Point(22, 0))
    assert shape.contains(Point(-22, 0))
