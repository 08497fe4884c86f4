import json

import pytest

from authoring import drafts
from authoring.models import Pack
from authoring.review import review
from games.pouch.content import Pouches
from tests.authoring.tab import notice

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

SQUARE = [[20, 20], [60, 20], [60, 50], [20, 50], [20, 22]]
LOOP = [[35, 30], [45, 30], [45, 40], [35, 40], [35, 30]]


def ids(tab):
    return [figure["id"] for figure in tab.draft["figures"]]


def test_strokes_are_saved_as_a_clean_outline_in_millimetres(pouch_tab):
    pouch_tab.do("draw", figure="fish", strokes=json.dumps([SQUARE, LOOP]))
    outline = drafts.content_of(Pack.objects.get()).outlines["fish"]
    assert len(outline.holes) == 1
    assert outline.box == pytest.approx((20, 20, 40, 30), abs=1)
    assert "40 × 30 mm" in pouch_tab.open("figures", open="fish").text


@pytest.mark.parametrize(
    ("strokes", "status", "words"),
    [
        ([[[0, 0], [50, 0]]], 200, "Keep going"),
        ([[[0, 0], [0.1, 0.1]]], 200, "larger"),
        ([], 200, "Draw round"),
        ([SQUARE] * 201, 422, "200 strokes"),
        ([[[1e9, 0], [0, 1]]], 422, "off the card"),
        ([[["a"]]], 422, "couldn’t be read"),
    ],
)
def test_a_drawing_that_is_no_shape_says_what_to_do(pouch_tab, strokes, status, words):
    before = pouch_tab.draft
    response = pouch_tab.do("draw", figure="fish", strokes=json.dumps(strokes))
    assert (response.status_code, pouch_tab.draft) == (status, before)
    assert words in notice(response)


def test_a_card_moves_one_place_and_stops_at_the_ends(pouch_tab):
    first, second, *rest = ids(pouch_tab)
    pouch_tab.do("move_figure", figure=first, way="earlier")
    pouch_tab.do("move_figure", figure=rest[-1], way="later")
    assert pouch_tab.seen == 0
    pouch_tab.do("move_figure", figure=first, way="later")
    assert ids(pouch_tab) == [second, first, *rest]


def test_a_duplicate_comes_next_and_opens(pouch_tab):
    response = pouch_tab.do("duplicate_figure", figure="fish")
    fish, copy = pouch_tab.draft["figures"][:2]
    assert copy == {**fish, "id": response.context["open_id"]} != fish


def test_a_deleted_card_cannot_be_deleted_again(pouch_tab):
    assert notice(pouch_tab.do("delete_figure", figure="fish")) == "“fish” is deleted."
    assert "deleted meanwhile" in notice(pouch_tab.do("delete_figure", figure="fish"))


def test_a_full_pack_names_its_limit(pouch_tab):
    full = Pouches(figures=[{"id": f"f{n}"} for n in range(200)])
    Pack.objects.update(draft=full.model_dump(mode="json"))
    assert "up to 200 figures" in notice(pouch_tab.do("add_figure"))
    assert "up to 200 figures" in notice(pouch_tab.do("duplicate_figure", figure="f1"))


def test_every_problem_has_words_and_a_spot():
    square, bow = {"outer": SQUARE[:4]}, {"outer": [[0, 0], [9, 9], [9, 0], [0, 9]]}
    figures = [
        {"id": "a", "name": "box", "outline": square},
        {"id": "b", "name": "box", "outline": square},
        {"id": "c", "name": "bow", "outline": bow},
        {"id": "d"},
    ]
    assert [
        (f.advice.title, f.spot.part, f.spot.open_id) for f in review(Pouches(figures=figures))
    ] == [
        ("The pack has no title.", "about", ""),
        ("“bow” has an outline that crosses itself or holds nothing.", "figures", "c"),
        ("Card 4 has no outline.", "figures", "d"),
        ("Card 4 has no name.", "figures", "d"),
        ("Two cards are called “box”.", "figures", "b"),
        ("Children will mix up the box and the box.", "figures", "b"),
    ]
