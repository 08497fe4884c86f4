"""A traced disc is round and a straight edge straight, and corners and thin parts are kept."""

import numpy as np
import pytest
import shapely
from shapely import Point, Polygon, box

from media.tracing import trace
from tests.media.tracing.scenes import BLUE, DARK, Scene, shape


def points_on(polygon):
    return shapely.get_coordinates(polygon.exterior.segmentize(0.5))


def test_a_small_disc_is_round():
    scene = Scene([(Point(0, 0).buffer(12, 64), BLUE)], tilt=15, turn=4, view=420)
    outline = trace(scene.jpeg()).things[0].outline.polygon()
    radii = np.linalg.norm(points_on(outline) - outline.centroid.coords[0], axis=1)
    assert radii.mean() == pytest.approx(12, abs=0.2)
    assert np.ptp(radii) < 0.2
    assert outline.area > 0.9999 * outline.convex_hull.area


@pytest.mark.parametrize("is_drawn", [False, True], ids=["a thing", "a pen line"])
def test_a_slanted_card_has_straight_sides_and_keeps_its_corners(is_drawn):
    card = box(-42, -27, 42, 27)
    line = card - card.buffer(-0.8)
    scene = Scene(ink=[line], turn=7) if is_drawn else Scene([(card, DARK)], turn=7)
    traced = shape(trace(scene.jpeg()).things[0])
    assert traced.hausdorff_distance(scene.seen(card)) < 2
    points = points_on(traced)
    side = points[shapely.contains_xy(scene.seen(box(-34, 20, 34, 34)), points)]
    side -= side.mean(axis=0)
    assert np.ptp(side @ np.linalg.svd(side)[2][1]) < 0.2


def test_a_thin_pin_and_small_teeth_are_kept():
    teeth = [Polygon([(x, 10), (x + 2, 13), (x + 4, 10)]) for x in range(-20, 20, 4)]
    truth = shapely.union_all([box(-20, -10, 20, 10), box(20, -0.7, 45, 0.7), *teeth])
    scene = Scene([(truth, DARK)], view=200, turn=10, shadow_depth=0.1)
    traced = shape(trace(scene.jpeg()).things[0])
    assert traced.hausdorff_distance(scene.seen(truth)) < 3.5
