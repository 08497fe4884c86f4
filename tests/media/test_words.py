"""The product's own wording of traits and hints."""

import pytest

from games.town.content import Hint
from games.town.hints import VALUES_NEEDED
from games.town.looks import LOOKS
from media.town.words import default_text, hint_text, listed, trait_name, value_name
from tests.games.town.towns import STARTER, edited

PETS = [{"id": pet, "name": f"a {pet}"} for pet in ("cat", "dog", "fish")]
TOWN = edited(
    {
        "traits/+": [
            {"id": "n", "name": "number", "kind": "number"},
            {"id": "pet", "name": "pet", "kind": "choice", "choices": PETS},
            {"id": "scarf", "name": "wears a scarf"},
            {"id": "odd", "name": "100%(trait)s <b>", "kind": "number"},
        ]
    }
)
WORDINGS = [
    ("n", "is", [7.0], "Your owner's number is 7."),
    ("n", "is_not", [2.5], "Your owner's number is not 2.5."),
    ("n", "one_of", [1, 2, 3], "Your owner's number is 1, 2 or 3."),
    ("n", "less", [-4, 99], "Your owner's number is less than -4."),
    ("n", "more", [1000000], "Your owner's number is more than 1000000."),
    ("n", "between", [20, 3], "Your owner's number is from 3 to 20."),
    ("n", "even", [], "Your owner's number is even."),
    ("n", "odd", [4], "Your owner's number is odd."),
    ("n", "multiple_of", [5], "Your owner's number is a multiple of 5."),
    ("n", "ones_digit", [0], "The ones digit of your owner's number is 0."),
    ("n", "tens_digit", [3], "The tens digit of your owner's number is 3."),
    ("n", "digit_sum", [9], "The digits of your owner's number add up to 9."),
    ("pet", "is", ["cat"], "Your owner's pet is a cat."),
    ("pet", "is_not", ["dog"], "Your owner's pet is not a dog."),
    ("pet", "one_of", ["cat", "fish", "cat"], "Your owner's pet is a cat or a fish."),
    ("scarf", "is", [True], "This fits your owner: wears a scarf."),
    ("scarf", "is", [False], "This does not fit your owner: wears a scarf."),
    ("scarf", "is_not", [True], "This does not fit your owner: wears a scarf."),
    ("scarf", "is_not", [False], "This fits your owner: wears a scarf."),
    ("glasses", "is", [True], "Your owner wears glasses."),
    ("glasses", "is_not", [True], "Your owner has no glasses."),
    ("glasses", "is_not", [False], "Your owner wears glasses."),
    ("hat", "is", ["none"], "Your owner has no hat."),
    ("hat", "is_not", ["none"], "Your owner wears a hat."),
    ("hat", "one_of", ["cap", "cap"], "Your owner wears a cap."),
    ("hair_colour", "one_of", ["brown", "blond"], "Your owner's hair colour is brown or blond."),
    ("odd", "is", [1], "Your owner's 100%(trait)s <b> is 1."),
]


def worded(trait, test, values):
    return default_text(TOWN, Hint(id="hint", trait=trait, test=test, values=values))


@pytest.mark.parametrize(("trait", "test", "values", "words"), WORDINGS)
def test_a_hint_with_no_words_of_its_own_is_worded_from_its_test(trait, test, values, words):
    assert worded(trait, test, values) == words


def test_every_test_has_a_wording_here():
    assert {case[1] for case in WORDINGS} == set(VALUES_NEEDED)


@pytest.mark.parametrize("look", LOOKS)
def test_each_value_of_a_look_has_a_name_and_sentences_of_its_own(look):
    values = LOOKS[look]
    assert len({value_name(TOWN.trait[look], value) for value in values} - {""}) == len(values)
    for test in ("is", "is_not"):
        assert len({worded(look, test, [value]) for value in values}) == len(values)
    assert all(worded(look, "is", [value]) != worded(look, "is_not", [value]) for value in values)


def test_the_editors_words_come_first_unless_they_are_blank():
    hint = STARTER.hint["hat-is-cap"]
    assert hint_text(STARTER, hint.model_copy(update={"text": " Caps on! "})) == "Caps on!"
    assert hint_text(STARTER, hint.model_copy(update={"text": " "})) == "Your owner wears a cap."


def test_a_riddle_and_an_unfinished_hint_have_no_default_words():
    assert default_text(TOWN, Hint(id="riddle", children=["bo"])) == ""
    assert worded("n", "between", [1]) == worded("gone", "is", [1]) == ""


def test_a_look_with_no_name_has_the_products():
    assert trait_name(edited({"traits/hair_style/name": " "}).trait["hair_style"]) == "hair style"


def test_a_blank_or_an_odd_value_has_no_name():
    assert value_name(TOWN.trait["pet"], None) == value_name(TOWN.trait["pet"], "gone") == ""


@pytest.mark.parametrize(
    ("names", "words"),
    [([], ""), (["Bo"], "Bo"), (["Bo", "Esi"], "Bo and Esi"), ("ABC", "A, B and C")],
)
def test_names_are_listed_as_they_are_spoken(names, words):
    assert listed(names) == words
