"""A tap changes the part that it means, and no other."""

import random

import pytest
from shapely import box

from benchmarks.scenes import key
from media.tracing import Correction, NothingFound, trace
from tests.media.tracing.scenes import (
    BLUE,
    DARK,
    KEY,
    RED,
    Scene,
    disc,
    doubts,
    overlap,
    shape,
    tap,
)


def tapped(scene, *taps):
    taps = [tap(scene, x, y, belongs=belongs) for x, y, belongs in taps]
    return trace(scene.jpeg(), taps=taps).things


def test_a_hole_is_filled_and_opened_again():
    scene = Scene([(KEY, DARK)], shadow=(0.5, 0.5))
    (thing,) = tapped(scene, (-30, 0, True))
    assert overlap(thing, scene, KEY | disc(-30, 0, 9)) > 0.96
    (thing,) = tapped(scene, (-30, 0, True), (-30, 0, False))
    assert overlap(thing, scene, KEY) > 0.94
    assert len(thing.rings) == 2


def test_an_unwanted_part_is_cut_off_along_its_edge():
    body = box(-40, -20, 30, 20)
    scene = Scene([(box(30, -8, 55, 8), DARK), (body, RED)])
    (thing,) = tapped(scene, (45, 0, False))
    assert overlap(thing, scene, body) > 0.96


def test_the_part_beyond_the_sheet_is_added():
    scene = Scene([(key(130), BLUE)], view=400)
    (thing,) = tapped(scene, (160, 0, True))
    assert overlap(thing, scene, key(130)) > 0.9


def test_a_false_thing_is_dropped_and_a_missed_one_picked_up():
    scene = Scene([(KEY, DARK), (disc(90, 50, 15), RED), (disc(180, 0, 15), BLUE)], view=440)
    first, second = tapped(scene, (90, 50, False), (180, 0, True))
    assert overlap(first, scene, KEY) > 0.95
    assert overlap(second, scene, disc(180, 0, 15)) > 0.88


def test_a_tap_finds_a_thing_too_faint_to_be_found_alone():
    scene = Scene([(disc(0, 0, 30), (234, 232, 226))], shadow_depth=0)
    with pytest.raises(NothingFound):
        tapped(scene)
    (thing,) = tapped(scene, (0, 0, True))
    assert overlap(thing, scene, disc(0, 0, 30)) > 0.9
    assert not thing.sure


def test_where_there_is_no_edge_a_tap_changes_only_a_little():
    body = box(-50, -30, 50, 30)
    scene = Scene([(body, BLUE)], shadow_depth=0)
    (thing,) = tapped(scene, (48, 0, False), (-53, 0, True))
    assert not shape(thing).intersects(scene.seen(disc(48, 0, 1)))
    assert shape(thing).contains(scene.seen(disc(-53, 0, 1)))
    assert overlap(thing, scene, body) > 0.92
    assert "by_taps" in doubts(thing)


def test_any_taps_leave_valid_outlines():
    chance = random.Random(5)
    taps = [
        Correction(chance.gauss(0.5, 0.07), chance.gauss(0.5, 0.04), n % 2 == 0) for n in range(12)
    ]
    taps += [Correction(0, 0, True), Correction(1, 1, False), Correction(7, float("nan"), True)]
    things = trace(Scene([(KEY, DARK)]).jpeg(), taps=taps).things
    assert all(thing.outline.is_valid() for thing in things)


def test_opening_a_gap_spares_the_blade_of_the_same_grey_beside_it():
    grey, handles = (150, 150, 148), box(-60, -22, -10, 22)
    gap, blade = box(-20, -2, -16, 2), box(-10, -8, 60, 8)
    neck = box(-17, -1.2, -8, 1.2)
    scene = Scene([(handles, RED), (blade, DARK), (gap | neck | blade.buffer(-1.5), grey)])
    (thing,) = tapped(scene, (-18, 0, False))
    assert not shape(thing).intersects(scene.seen(disc(-18, 0, 1)))
    assert shape(thing).contains(scene.seen(box(0, -5, 55, 5)))


def test_a_tap_at_the_rim_of_a_wide_hole_does_not_fill_it():
    ring = disc(0, 0, 50) - disc(0, 0, 42)
    scene = Scene([(ring, BLUE)], shadow_depth=0)
    (thing,) = tapped(scene, (40.5, 0, True))
    assert shape(thing).contains(scene.seen(disc(41, 0, 0.5)))
    assert overlap(thing, scene, ring) > 0.88
    (thing,) = tapped(scene, (25, 0, True))
    assert overlap(thing, scene, disc(0, 0, 50)) > 0.96


@pytest.mark.parametrize("place", [(0, 32, True), (0, 40, True), (0, 28, False)])
def test_a_tap_on_shadow_or_bare_paper_or_a_plain_body_is_small_and_owns_up(place):
    body = box(-50, -30, 50, 30)
    scene = Scene([(body, BLUE)], shadow=(0, 5), shadow_blur=2.5)
    (thing,) = tapped(scene, place)
    assert overlap(thing, scene, body) > 0.94
    assert "by_taps" in doubts(thing)


def test_a_long_part_comes_off_whole_though_tapped_near_its_end():
    body = box(-60, -25, 0, 25)
    scene = Scene([(box(0, -4, 60, 4), DARK), (body, RED)])
    (thing,) = tapped(scene, (56, 2, False))
    assert overlap(thing, scene, body) > 0.96
    assert thing.sure


def test_a_faint_thing_beside_another_is_picked_up_by_itself():
    body, faint = box(-70, -20, 10, 20), disc(35, 0, 18)
    scene = Scene([(body, BLUE), (faint, (234, 232, 226))], shadow_depth=0)
    first, second = tapped(scene, (30, 0, True))
    assert overlap(first, scene, body) > 0.96
    assert overlap(second, scene, faint) > 0.88
