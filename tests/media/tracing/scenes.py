"""What the tests of photo tracing share: small scenes, taps on them, and how well a trace fits."""

from functools import partial

from shapely import Point, Polygon

from benchmarks import scenes
from media.tracing import Correction

Scene = partial(scenes.Scene, size=(800, 600), view=360)
KEY = scenes.key()
DARK, RED, BLUE = (70, 60, 55), (200, 40, 40), (40, 90, 170)


def disc(x, y, radius):
    return Point(x, y).buffer(radius)


def shape(thing):
    return Polygon(thing.rings[0], thing.rings[1:])


def overlap(thing, scene, truth):
    traced, seen = shape(thing), scene.seen(truth)
    return (traced & seen).area / (traced | seen).area


def doubts(thing):
    assert thing.sure == (not thing.doubts)
    return [doubt.code for doubt in thing.doubts]


def tap(scene, x, y, *, belongs):
    place = scene.seen(Point(x, y))
    return Correction(place.x / scene.size[0], place.y / scene.size[1], belongs)
