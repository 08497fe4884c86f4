"""Writing inside a pen line is ignored, and a loop drawn there is a hole."""

import cv2
import numpy as np
import pytest
from shapely import Polygon, box

from media.tracing import trace
from tests.media.tracing.scenes import Scene, disc, shape

TAG = box(-70, -35, 70, 35)


def holes_in(loops, word="", font=cv2.FONT_HERSHEY_SIMPLEX):
    scene = Scene(ink=[TAG.boundary.buffer(0.3), *loops], view=200)
    rgb = np.array(scene.image())
    cv2.putText(rgb, word, (340, 320), font, 2.2, (40, 45, 90), 2, cv2.LINE_AA)
    traced = trace(cv2.imencode(".png", rgb[..., ::-1])[1].tobytes())
    assert traced.kind == "drawing"
    return scene, [Polygon(ring) for ring in shape(traced.things[0]).interiors]


def loop(x, y, radius):
    return disc(x, y, radius).boundary.buffer(0.3)


@pytest.mark.parametrize("font", [cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_SCRIPT_SIMPLEX])
@pytest.mark.parametrize("word", ["Soap", "DOOR", "dog"])
def test_a_name_makes_no_holes_and_the_loop_beside_it_makes_one(word, font):
    scene, (hole,) = holes_in([loop(-45, 0, 6)], word, font)
    assert hole.contains(scene.seen(disc(-45, 0, 5)))


@pytest.mark.parametrize(
    ("loops", "count"),
    [
        ([loop(0, -13, 11), loop(0, 13, 11)], 2),
        ([loop(x, y, 3) for x in (-4.5, 4.5) for y in (-4.5, 4.5)], 4),
        ([loop(0, 0, 12) - box(-20, -0.8, 20, 0.8)], 1),
        ([loop(0, 0, 12), box(0, 11.7, 10, 12.3)], 1),
    ],
    ids=["scissors", "a button", "the pen was lifted", "the pen overshot"],
)
def test_loops_are_holes_though_close_together_or_untidy(loops, count):
    assert len(holes_in(loops)[1]) == count
