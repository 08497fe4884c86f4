import cmath

import pytest
from shapely import LineString, MultiPoint, Point, Polygon, box

from games.geometry.likeness import NEARLY_IDENTICAL, likeness, likeness_table
from games.geometry.outline import Outline
from games.geometry.polygons import outline_of
from tests.games.pouch.table import STARTER


def moved(outline, turn, *, flip):
    def ring(points):
        places = (complex(-x if flip else x, y) * cmath.rect(2.5, turn) + 70 for x, y in points)
        return [(place.real, place.imag) for place in places]

    return Outline(outer=ring(outline.outer), holes=[ring(hole) for hole in outline.holes])


def oblong(width):
    return Outline(outer=[(0, 0), (width, 0), (width, 20), (0, 20)])


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("turn", [0.3, 1.9, 4.0])
def test_a_shape_is_like_itself_whatever_its_place_size_turn_or_flip(turn, flip):
    for outline in [*STARTER.outlines.values(), oblong(200)]:
        assert likeness(outline, moved(outline, turn, flip=flip)) > 0.97


def test_likeness_falls_as_a_shape_is_stretched():
    values = [likeness(oblong(20), oblong(width)) for width in (20, 24, 40, 80, 200)]
    assert values == sorted(values, reverse=True)
    assert values[0] == pytest.approx(1)
    assert values[-1] < 0.3


def spoon(handle, bowl):
    return LineString([(0, 0), (handle, 0)]).buffer(4) | LineString([(0, 0), (18, 0)]).buffer(bowl)


def test_only_the_pairs_that_a_person_would_mix_up_are_nearly_identical():
    coin = Point(0, 0).buffer(12)
    things = {
        "coin": coin,
        "button": coin - MultiPoint([(2, 2), (-2, 2), (2, -2), (-2, -2)]).buffer(1),
        "washer": coin - Point(0, 0).buffer(5),
        "nut": Polygon([(12, 0), (6, 10), (-6, 10), (-12, 0), (-6, -10), (6, -10)]),
        "die": box(0, 0, 20, 20),
        "domino": box(0, 0, 48, 24),
        "teaspoon": spoon(110, 12),
        "tablespoon": spoon(140, 17),
        "pencil": Polygon([(0, 0), (160, 0), (175, 3.5), (160, 7), (0, 7)]),
        "straw": box(0, 0, 200, 5),
    }
    names, table = list(things), likeness_table([outline_of(shape) for shape in things.values()])
    pairs = [(a, b) for b in range(len(names)) for a in range(b) if table[a][b] >= NEARLY_IDENTICAL]
    assert [(names[a], names[b]) for a, b in pairs] == [
        ("coin", "button"),
        ("teaspoon", "tablespoon"),
        ("pencil", "straw"),
    ]


def test_the_table_holds_every_pair():
    outlines = list(STARTER.outlines.values())
    pairs = [[pytest.approx(likeness(a, b), abs=0.001) for b in outlines] for a in outlines]
    assert likeness_table(outlines) == pairs
    assert likeness_table([]) == []
