from itertools import product
from xml.etree import ElementTree

import pytest
from django.template import Context, Template

from games.town.content import Hint, Town
from games.town.looks import LOOKS, SHIRTS
from media.town.dolls import Doll, doll_of
from media.town.trait_badges import Badge
from tests.media.town.towns import STARTER

CLASS = Town(
    traits=[
        {"id": "swims", "name": "swims", "picture": "stickers/fish"},
        {"id": "age", "kind": "number"},
        {
            "id": "fruit",
            "kind": "choice",
            "choices": [
                {"id": "apple", "picture": "stickers/apple"},
                {"id": "odd", "name": "<b>&pear", "picture": "stickers/from-the-future"},
            ],
        },
    ],
    children=[
        {"id": "ann", "traits": {"swims": True, "age": 0, "fruit": "apple"}},
        {"id": "ben", "traits": {"swims": False, "fruit": "odd"}},
    ],
)

# Each part lies on four copies in ink.
OUTLINED_BUN = [part for part in ("bun-back", "blank-head", "bun-front") for _ in range(5)]


def draw(source, **values):
    """The names of the drawings in a picture, and its writing."""
    root = ElementTree.fromstring(Template("{% load town_art %}" + source).render(Context(values)))
    assert len(list(root.iter("svg"))) == 1, "a picture inside a picture loses its place"
    names = [use.get("href").partition("#")[2] for use in root.iter("use")]
    return names, [text.text for text in root.iter("text")]


def hint_picture(town, **hint):
    return draw("{% hint_picture town hint %}", town=town, hint=Hint(id="hint", **hint))


def test_a_doll_looks_as_its_child_is_written():
    assert doll_of(STARTER, "esi") == Doll("Esi", 2, "black", "plaits", "bobble", False, "tree")


def test_a_dealt_shirt_counts_only_without_a_shirt_trait():
    assert doll_of(STARTER, "bo", "crown").shirt == "heart"
    assert doll_of(CLASS, "ben", "crown").shirt == "crown"
    assert doll_of(CLASS, "ben").shirt != doll_of(CLASS, "ann").shirt


def test_every_hair_style_is_drawn_under_every_hat():
    for style, hat in product(LOOKS["hair_style"], LOOKS["hat"]):
        names, _ = draw("{% doll child %}", child=Doll(hair_style=style, hat=hat))
        assert f"{style}-front" in names
        assert (hat in names) == (hat != "none")


@pytest.mark.parametrize("shirt", SHIRTS)
def test_a_turned_card_shows_only_the_shape(shirt):
    child = Doll(shirt=shirt, hat="cap", badges=(Badge("age", text="7"),))
    assert shirt in draw("{% card child %}", child=child)[0]
    assert draw("{% card child back=True %}", child=child) == (["card-back", shirt], [])


def test_own_traits_are_badges_and_zero_is_a_number():
    names, writing = draw("{% card child %}", child=doll_of(CLASS, "ann"))
    assert {"fish", "apple"} <= set(names)
    assert writing == ["0"]


def test_a_doll_with_no_trait_for_its_hair_is_drawn_as_it_says():
    town = Town(children=[{"id": "ann", "looks": {"hair_style": "bun", "hat": "crown"}}])
    assert (doll_of(town, "ann").hair_style, doll_of(town, "ann").hat) == ("bun", "none")


def test_a_choice_with_no_known_picture_is_written_as_plain_text():
    names, writing = draw("{% card child %}", child=doll_of(CLASS, "ben"))
    assert "fish" not in names
    assert writing == ["<b>&pear"]


def test_a_full_card_makes_room_for_the_trait_that_a_hint_is_about():
    child = Doll(badges=tuple(Badge(f"t{number}", text=str(number)) for number in range(50)))
    *shown, more = draw("{% card child %}", child=child)[1]
    assert "49" not in shown
    assert len(shown) > 20
    assert more == f"+{50 - len(shown)}"
    assert "49" in draw('{% card child about="t49" %}', child=child)[1]


def test_a_picture_with_a_place_is_a_group_for_a_scene():
    placed = Template('{% load town_art %}{% key "boot" x=0 y=5 %}').render(Context())
    assert placed.startswith('<g transform="translate(0 5)">')
    assert "houses.svg#boot" in placed


@pytest.mark.parametrize(
    ("trait", "test", "value", "shown"),
    [
        ("hat", "is", "none", ["cap", "bobble", "brim", "no"]),
        ("hat", "is_not", "none", ["cap", "bobble", "brim", "yes"]),
        ("hat", "is_not", "cap", ["cap", "no"]),
        ("glasses", "is", False, ["glasses-alone", "no"]),
        ("glasses", "is", True, ["glasses-alone", "yes"]),
        ("hair_style", "is", "bun", [*OUTLINED_BUN, "yes"]),
        ("shirt", "is_not", "fish", ["shirt-alone", "fish", "no"]),
    ],
)
def test_a_hint_shows_its_thing_with_a_tick_or_a_cross(trait, test, value, shown):
    assert hint_picture(STARTER, trait=trait, test=test, values=[value]) == (shown, [])


@pytest.mark.parametrize(
    ("test", "values", "written"),
    [("less", [7], "<7"), ("between", [9, 2.5], "2.5–9"), ("multiple_of", [3], "3 6 9")],
)
def test_a_number_hint_is_written_in_figures_over_a_diagram(test, values, written):
    assert hint_picture(CLASS, trait="age", test=test, values=values) == ([test], [written])


def test_a_riddle_shows_its_picture_and_never_its_answer():
    assert hint_picture(STARTER, children=["bo"], picture="stickers/sun")[0] == ["sun"]
    assert hint_picture(STARTER, children=["bo"]) == (["hint"], [])


@pytest.mark.parametrize(
    "hint", [{}, {"trait": "gone"}, {"trait": "hat"}, {"trait": "hat", "values": ["crown"]}]
)
def test_an_unfinished_hint_shows_a_question(hint):
    assert hint_picture(STARTER, **hint) == (["hint"], [])
