import cmath

import pytest

from games.geometry.likeness import NEARLY_IDENTICAL, likeness, likeness_table
from games.geometry.outline import Outline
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
        assert likeness(outline, moved(outline, turn, flip=flip)) >= NEARLY_IDENTICAL


def test_likeness_falls_as_a_shape_is_stretched():
    values = [likeness(oblong(20), oblong(width)) for width in (20, 24, 40, 80, 200)]
    assert values == sorted(values, reverse=True)
    assert values[0] == pytest.approx(1)
    assert values[-1] < 0.3


def test_a_hole_counts():
    frame = Outline(outer=oblong(20).outer, holes=[[(4, 4), (16, 4), (16, 16), (4, 16)]])
    assert likeness(frame, oblong(20)) == pytest.approx(1 - 144 / 400, abs=0.03)


def test_the_table_holds_every_pair():
    outlines = list(STARTER.outlines.values())
    pairs = [[pytest.approx(likeness(a, b), abs=0.001) for b in outlines] for a in outlines]
    assert likeness_table(outlines) == pairs
    assert likeness_table([]) == []
