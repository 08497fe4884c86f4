import random
from collections import Counter
from math import cos, radians, sin

import pytest
from shapely import Point, Polygon, box

from games.geometry.freehand import ink_to_add, ink_to_cut
from games.geometry.ink import NoShape
from games.geometry.letters import lettering
from games.geometry.outline import Box, Outline
from games.geometry.reshaping import add, area_within, body_of, cut, from_points, mirrored
from games.geometry.shapes import SHAPES
from games.geometry.stamps import fitted, shape_in
from games.geometry.turning import turned

SLAB = box(0, 0, 50, 50)


def arc(x, y, radius, start=0, end=360):
    turns = map(radians, range(start, end + 1, 10))
    return [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]


def after(change, strokes, body=SLAB):
    ink = ink_to_add if change is add else ink_to_cut
    return change(body, ink(strokes, body))


@pytest.mark.parametrize(
    ("change", "strokes", "gained", "holes", "mended"),
    [
        pytest.param(add, [arc(50, 25, 10)], 157, 0, "", id="a loop on the edge"),
        pytest.param(add, [arc(51, 25, 10, -90, 90)], 177, 0, "", id="an ear that stops short"),
        pytest.param(add, [arc(25, 25, 10, 0, 330)], -314, 1, "", id="a loop inside"),
        pytest.param(add, [[(25, 51), (25, 90)]], 82, 0, "", id="a string"),
        pytest.param(add, [arc(80, 25, 10)], 386, 0, "joined", id="a loop apart"),
        pytest.param(
            add, [arc(25, 50, 10, 90, 270), arc(25, 50, 10, -90, 90)], 157, 0, "", id="two halves"
        ),
        pytest.param(cut, [arc(50, 25, 10)], -157, 0, "", id="a bite"),
        pytest.param(cut, [arc(25, 25, 10)], -314, 1, "", id="a hole"),
        pytest.param(cut, [[(-5, 10), (49, 10)]], -500, 0, "trimmed", id="a slice"),
        pytest.param(cut, [[(25, -5), (25, 30)]], -30, 0, "", id="a slit"),
    ],
)
def test_a_stroke_does_what_it_evidently_means(change, strokes, gained, holes, mended):
    result = after(change, strokes)
    assert result.outline.polygon().area - SLAB.area == pytest.approx(gained, rel=0.04)
    assert (len(result.outline.holes), result.mended) == (holes, mended)
    assert {(0, 50), (50, 50)} <= set(result.outline.outer)


def test_a_loop_round_a_hole_fills_it():
    holed = SLAB.difference(Point(25, 25).buffer(5))
    assert after(add, [arc(25, 25, 9)], holed).outline.polygon().equals(SLAB)


def test_the_middle_of_a_ring_that_is_cut_out_hangs_on():
    stencil = cut(SLAB, shape_in("ring", Box(10, 10, 30, 30))).outline.polygon()
    assert stencil.contains(Point(25, 25))
    assert stencil.area < SLAB.area - 450


@pytest.mark.parametrize(
    ("attempt", "code"),
    [
        (lambda: after(cut, [arc(25, 25, 60)]), "nothing_left"),
        (lambda: after(cut, [arc(90, 25, 10)]), "cut_missed"),
        (lambda: after(add, [[(70, 0), (70, 50)]]), "only_a_line"),
        (lambda: area_within([[(0, 0), (5, 5), (9, 9)]]), "too_few_corners"),
        (lambda: from_points([[(0, 0), (9, 9)]]), "too_few_corners"),
        (lambda: shape_in("star", Box(0, 0, 0, 5)), "too_small"),
        (lambda: add(SLAB, shape_in("star", Box(9000, 0, 9000, 9000))), "off_the_card"),
    ],
)
def test_what_cannot_work_gives_its_reason(attempt, code):
    with pytest.raises(NoShape, match=code):
        attempt()


def test_corners_from_mirror_to_mirror_are_half_of_a_shape():
    assert area_within([[(49, 0), (30, 20), (49, 40)]], axis=50).contains(Point(50, 20))
    apart = area_within([[(0, 0), (10, 0), (0, 10)]], axis=50)
    assert (apart.area, apart.bounds) == (100, (0, 0, 100, 10))


def test_moved_points_stay_as_they_are_unless_the_edge_crosses_itself():
    in_line = ((0, 0), (25, 0), (50, 0), (50, 50))
    assert from_points([in_line, [(1, 1), (2, 2)]]) == Outline(outer=in_line)
    bow = from_points([[(0, 0), (50, 50), (50, 0), (0, 50)]])
    assert (bow.is_valid(), bow.box) == (True, (0, 0, 50, 50))


@pytest.mark.parametrize("name", SHAPES)
def test_a_ready_shape_fills_its_box_or_keeps_its_proportions(name):
    outline = add(Polygon(), shape_in(name, Box(10, 10, 200, 50))).outline
    width = 200 if SHAPES[name].stretches else 50 * SHAPES[name].aspect
    assert outline.box == pytest.approx((110 - width / 2, 10, width, 50), abs=0.1)
    assert len(outline.holes) == (name == "ring")


def _any_tool(rng, outline):
    def place():
        # Round numbers make edges that touch and overlap exactly.
        return rng.randrange(0, 101, 10) if rng.random() < 0.5 else rng.uniform(0, 100)

    def scrawl():
        if rng.random() < 0.4:
            return arc(place(), place(), rng.uniform(0.1, 40), 0, rng.randrange(10, 500))
        return [(place(), place()) for _ in range(rng.randrange(1, 8))]

    body = body_of(outline)
    change = rng.choice([add, cut]) if outline else add
    frame = Box(place(), place(), place(), place())
    match rng.randrange(7 if outline else 3):
        case 0:
            area = mirrored(shape_in(rng.choice(list(SHAPES)), frame), place())
        case 1:
            area = fitted(lettering(rng.choice("Bi8é%")), frame)
        case 2:
            area = area_within([scrawl()], rng.choice([None, 50]))
        case 3:
            rings = [list(ring) for ring in outline.rings]
            ring = rng.choice(rings)
            at = rng.randrange(len(ring))
            ring[at : at + rng.randrange(2)] = [(place(), place())] * rng.randrange(2)
            return from_points(rings)
        case 4:
            return turned(outline, rng.choice(["turn", "flip"]))
        case _:
            return after(change, [scrawl() for _ in range(rng.randrange(1, 3))], body).outline
    return change(body, area).outline


def test_any_sequence_of_tools_gives_a_valid_outline_or_a_reason():
    outcomes = Counter()
    for seed in range(20):
        rng, outline = random.Random(seed), None
        for step in range(12):
            try:
                outline = _any_tool(rng, outline)
            except NoShape:
                outcomes["refused"] += 1
            else:
                outcomes["made"] += 1
                assert outline.is_valid(), (seed, step)
    assert outcomes["made"] > 3 * outcomes["refused"]
