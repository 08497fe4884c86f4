"""The screen's drawings as files of their own, in colour and in lines."""

import io

import numpy as np
import pytest
import resvg_py
from PIL import Image, ImageColor

from games.town.looks import SHIRTS
from media import art
from media.kits.scenes.lines import INK, in_lines
from media.kits.scenes.pictures import as_file, words_in
from media.kits.scenes.shapes import Frame, shapes_of
from media.templatetags import town_art
from media.templatetags.art import use
from media.town.dolls import Doll

BOX = (-40, -110, 80, 120)


def drawn(shapes, box=BOX):
    markup = as_file(shapes, box, {}.__getitem__).decode()
    png = resvg_py.svg_to_bytes(
        svg_string=markup, width=2 * box[2], background="white", skip_system_fonts=True
    )
    return np.array(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)


@pytest.mark.parametrize(
    ("transform", "point"),
    [
        ("translate(5)", 6 + 2j),
        ("translate(5 1) scale(2 -1)", 7 - 1j),
        ("rotate(90)", -2 + 1j),
        ("scale(1 -1) rotate(90 1 0)", -1 + 0j),
    ],
)
def test_transforms_are_followed(transform, point):
    assert Frame().moved(transform).point(1, 2) == pytest.approx(point)


@pytest.mark.parametrize("sheet", art.SHEETS)
def test_every_drawing_stands_alone_and_has_a_form_in_lines(sheet):
    for name in art.names(sheet):
        box = art.drawing(name).box
        shapes = shapes_of(use(name, color="#123456"), box)

        assert shapes, name
        assert b"currentColor" not in as_file(shapes, box, {}.__getitem__)
        for shape in in_lines(shapes, 0.5):
            assert shape.number("stroke-opacity", 1) == 1, name
            for paint in {shape.attributes["fill"], shape.attributes["stroke"]} - {"none", INK}:
                assert min(ImageColor.getrgb(paint)) > 200, name


def test_a_doll_keeps_its_colours():
    picture = drawn(shapes_of(town_art.doll(Doll(shirt="heart"), x=0), BOX))

    assert (picture == ImageColor.getrgb("#D93B30")).all(2).sum() > 1000


def test_in_lines_all_sixteen_shirts_are_told_apart():
    shapes = (shapes_of(town_art.doll(Doll(shirt=shirt), x=0), BOX) for shirt in SHIRTS)
    dark = [drawn(list(in_lines(each, 0.3))).max(2) < 128 for each in shapes]

    assert min((a != b).sum() for n, a in enumerate(dark) for b in dark[:n]) > 80


def test_what_lies_outside_the_box_is_left_out():
    scene = use("things/pine") + use("things/tree", x=500)

    assert {shape.drawing for shape in shapes_of(scene, BOX)} == {"things/pine"}


def test_words_are_handed_over_as_text_with_their_place():
    shapes = shapes_of(town_art.head(Doll(word="<i>"), x=20, y=-45), BOX)

    (line,) = words_in(shapes, BOX)
    assert (line["text"], line["x"], line["y"]) == ("<i>", 0.75, 0.75)
    assert b"<text" not in as_file(shapes, BOX, {}.__getitem__)
