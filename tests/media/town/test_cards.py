"""Cards with things to wear, words and photos."""

import random
from itertools import combinations
from xml.etree import ElementTree

import pytest

from games.town.content import Hint, Town
from games.town.looks import COLOURS, THINGS
from media import art
from media.addresses import pictures_under
from media.templatetags import town_art
from media.town import badges
from media.town.clothes import Garment
from media.town.colours import PAINTS
from media.town.dolls import Doll, doll_of
from media.town.look_words import sentence
from media.town.trait_badges import Badge
from tests.media.town.test_dolls import draw, hint_picture

PHOTO = "a" * 64 + ".jpg"
EVERYWHERE = [town_art.card, town_art.head, town_art.doll, town_art.house_sign]


def town_of(traits, values, photo=None, **more):
    child = {"id": "ann", "name": "Ann", "traits": values, "photo": photo}
    return Town(traits=traits, children=[child], **more)


def on_the_card(town):
    return draw("{% card child %}", child=doll_of(town, "ann"))


def found(picture, tag, attribute):
    return [each.get(attribute) for each in ElementTree.fromstring(picture).iter(tag)]


def test_every_colour_has_a_fill_and_a_shape_of_its_own():
    assert len({PAINTS[colour].fill for colour in COLOURS}) == len(COLOURS) >= 12
    assert len({art.drawing(PAINTS[colour].shape) for colour in COLOURS}) == len(COLOURS)


@pytest.mark.parametrize("thing", THINGS)
def test_a_thing_shows_in_its_colour_with_its_shape_on_card_doll_and_hint(thing):
    trait = {"id": "t", "name": "renamed", "look": thing}
    town = town_of([trait], {"t": "brown"})
    child = doll_of(town, "ann")
    hint = town_art.hint_picture(town, Hint(id="h", trait="t", values=["brown"]))
    for picture in (town_art.card(child), town_art.doll(child), hint):
        assert PAINTS["brown"].fill in found(picture, "use", "color")
        assert art.drawing("clothes/ring").url in found(picture, "use", "href")
    assert "ring" not in on_the_card(town_of([trait], {}))[0]


def test_a_doll_can_wear_everything_at_once():
    town = town_of([{"id": t, "look": t} for t in THINGS], dict.fromkeys(THINGS, "red"))
    assert set(on_the_card(town)[0]) >= {*THINGS, "brim"} - {"hat_colour"}


def test_a_hat_keeps_its_shape_and_takes_the_colour():
    traits = [{"id": "hat", "look": "hat"}, {"id": "c", "look": "hat_colour"}]
    card = town_art.card(doll_of(town_of(traits, {"hat": "cap", "c": "sky"}), "ann"))
    assert f'clothes.svg#cap" color="{PAINTS["sky"].fill}"' in card


def test_a_hint_about_any_scarf_shows_several_colours():
    town = town_of([{"id": "t", "look": "scarf"}], {})
    names, _ = hint_picture(town, trait="t", values=["none"])
    assert (names.count("scarf-alone"), names[-1]) == (3, "no")


@pytest.mark.parametrize(
    ("look", "values", "has", "said"),
    [
        ("scarf", ["red"], True, "Your owner has a red scarf."),
        ("scarf", ["orange"], True, "Your owner has an orange scarf."),
        ("scarf", ["none"], False, "Your owner has a scarf."),
        ("scarf", ["none"], True, "Your owner has no scarf."),
        ("boots", ["sky"], False, "Your owner has no light blue boots."),
        ("boots", ["red", "blue"], True, "Your owner's boots are red or blue."),
        ("boots", ["red", "none"], True, ""),
    ],
)
def test_hints_about_things_are_whole_sentences(look, values, has, said):
    assert sentence(look, values, has) == said


@pytest.mark.parametrize(
    ("trait", "one", "other"),
    [
        ({"look": "hat"}, "cap", "none"),
        ({"look": "hair_colour"}, "ginger", "brown"),
        ({"look": "hair_style"}, "bun", "bob"),
        ({"look": "shirt"}, "heart", "fish"),
        ({"look": "glasses"}, True, False),
        ({"look": "coat"}, "red", "none"),
        ({"look": "bow"}, "red", "blue"),
        ({"kind": "number"}, 1, 2),
    ],
)
@pytest.mark.parametrize("more", [{}, {"cards": "word"}, {"photo": PHOTO}])
def test_every_kind_of_card_shows_a_trait_unless_it_is_left_off(trait, one, other, more):
    for on_cards in (True, False):
        traits = [{"id": "t", "on_cards": on_cards, **trait}]
        towns = [town_of(traits, {"t": value}, **more) for value in (one, other)]
        with pictures_under("/here/"):
            assert len({town_art.card(doll_of(town, "ann")) for town in towns}) == 1 + on_cards


def test_a_number_is_all_that_its_card_shows_and_is_found_everywhere():
    town = town_of([{"id": "n", "kind": "number"}], {"n": 7.0}, cards="word", card_trait="n")
    assert on_the_card(town) == (["card"], ["7"])
    for tag in ("head child", "doll child", "house_sign child", "card child back=True"):
        assert draw(f"{{% {tag} %}}", child=doll_of(town, "ann"))[1] == ["7"]


def test_a_badge_never_repeats_the_word():
    children = [{"id": "ann", "name": "7", "traits": {"n": 7}}]
    town = Town(traits=[{"id": "n", "kind": "number"}], children=children, cards="word")
    assert on_the_card(town)[1] == ["7"]


def test_a_word_card_with_no_value_shows_the_name():
    town = town_of([{"id": "n", "kind": "number"}], {}, cards="word", card_trait="n")
    assert on_the_card(town)[1] == ["Ann"]


@pytest.mark.parametrize("tag", EVERYWHERE)
def test_a_photo_shows_everywhere_and_never_under_another_rooms_address(tag):
    child = doll_of(town_of([], {}, photo=PHOTO), "ann")
    for room in ("/r/one/", "/r/two/"):
        with pictures_under(room):
            assert found(tag(child), "image", "href") == [room + PHOTO]


def test_a_stored_picture_shows_as_a_badge_and_in_hints():
    town = town_of([{"id": "t", "picture": PHOTO}], {"t": True})
    hints = [Hint(id="h", trait="t", values=[True]), Hint(id="h", picture=PHOTO)]
    with pictures_under("/here/"):
        pictures = [town_art.card(doll_of(town, "ann")), town_art.picture(PHOTO)]
        pictures += [town_art.hint_picture(town, hint) for hint in hints]
    assert [found(each, "image", "href") for each in pictures] == [[f"/here/{PHOTO}"]] * 4


def test_a_number_up_to_ten_can_be_counted():
    town = town_of([{"id": "n", "kind": "number"}], {})
    for number, dots in ((1, 1), (7, 7), (10, 10), (11, 0), (2.5, 0)):
        picture = town_art.hint_picture(town, Hint(id="h", trait="n", values=[number]))
        assert found(picture, "circle", "r").count("3.6") == dots


def test_badges_under_a_figure_stay_on_the_card_and_apart():
    rng = random.Random(1)
    for _ in range(60):
        texts = rng.choices(["7", "blue", "a very long word"], k=rng.randint(0, 50))
        worn = tuple(Garment(thing, "red") for thing in rng.sample(THINGS, rng.randint(0, 16)))
        child = Doll(word="w", badges=tuple(Badge(t, text=t) for t in texts), garments=worn)
        face = badges.arrange(child)
        assert face.height >= 30
        for one in face.badges:
            assert abs(one.x) + one.width / 2 <= 27.1
            assert face.height - 39.1 <= one.y - one.height / 2 <= 39.1 - one.height
        for one, other in combinations(face.badges, 2):
            across = abs(one.x - other.x) - (one.width + other.width) / 2
            assert max(across, abs(one.y - other.y) - (one.height + other.height) / 2) > -0.2
