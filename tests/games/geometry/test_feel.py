import pytest
from shapely import Point, Polygon, box
from shapely.affinity import rotate, scale

from games.geometry.feel import fine_parts, may_be_a_small_ball, may_be_a_small_part, size_of
from games.geometry.polygons import outline_of


def test_a_thing_is_as_long_however_it_lies():
    assert size_of(outline_of(rotate(box(0, 0, 40, 30), 37))) == pytest.approx(
        (40, 30, 50), abs=0.02
    )


@pytest.mark.parametrize(
    ("shape", "is_a_part", "is_a_ball"),
    [
        (Point(0, 0).buffer(15.8), True, True),
        (Point(0, 0).buffer(17), False, True),
        (Point(0, 0).buffer(23.5), False, False),
        (box(0, 0, 40, 40), False, False),
        (box(0, 0, 31, 25), True, False),
        (box(0, 0, 64, 2), True, False),  # It fits from corner to corner.
        (box(0, 0, 70, 2), False, False),
    ],
)
def test_all_that_could_pass_the_gauges_is_found_however_it_lies(shape, is_a_part, is_a_ball):
    outline = outline_of(rotate(shape, 45))
    assert (may_be_a_small_part(outline), may_be_a_small_ball(outline)) == (is_a_part, is_a_ball)


def test_a_spike_and_a_slit_are_marked_where_they_are():
    shape = (box(0, 0, 40, 40) | box(40, 10, 55, 11)) - box(20, 25, 21, 40)
    spike, slit = (part.polygon() for part in fine_parts(outline_of(shape), true_size=True))
    assert spike.contains(box(42, 10, 55, 11))
    assert slit.contains(box(20, 26, 21, 38))
    assert spike.area + slit.area < 100
    tripled = outline_of(scale(shape, 3, 3))
    assert fine_parts(tripled, true_size=True) == ()
    assert len(fine_parts(tripled, true_size=False)) == 2


def test_a_sharp_corner_is_not_too_fine():
    assert fine_parts(outline_of(Polygon([(0, 0), (60, 0), (0, 25)])), true_size=True) == ()
