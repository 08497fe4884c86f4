from xml.etree import ElementTree

from django.template.loader import render_to_string

from games.geometry.likeness import likeness
from games.geometry.outline import Outline
from games.pouch.content import Figure, Pouches
from media.pouch import svg
from media.templatetags.figures import figure_card
from tests.games.pouch.table import STARTER

FRAME = Outline(outer=[(10, 0), (50, 0), (50, 20.5), (10, 20)], holes=[[(20, 5), (30, 5), (30, 9)]])


def test_each_ring_is_a_closed_part_of_the_path():
    assert svg.path_data(FRAME) == "M10 0 50 0 50 20.5 10 20ZM20 5 30 5 30 9Z"


def test_the_view_box_is_a_square_with_the_outline_in_its_middle():
    assert svg.view_box(FRAME, margin=0) == "10 -9.75 40 40"


def test_a_name_stays_text_on_its_card():
    card = ElementTree.fromstring(figure_card({}, Figure(id="a", name="<b>&", outline=FRAME)))
    assert "".join(card.itertext()) == "<b>&"


def test_the_cover_shows_up_to_three_finished_figures():
    def paths(content):
        cover = render_to_string("media/pouch/_cover.html", {"content": content})
        return [path.get("d") for path in ElementTree.fromstring(cover.strip()).iter("path")]

    assert paths(Pouches(figures=[Figure(id="blank")])) == []
    assert paths(STARTER) == [svg.path_data(figure.outline) for figure in STARTER.figures[-3:]]


def test_a_thumbnail_is_the_same_shape_in_far_fewer_bytes():
    butterfly = STARTER.outlines["butterfly"]
    small = svg.thumbnail(butterfly)
    assert likeness(small, butterfly) > 0.97
    assert len(svg.path_data(small)) < len(svg.path_data(butterfly)) / 4
    dot = Outline(outer=[(1, 1)] * 3)
    assert svg.thumbnail(dot) == dot
