"""The product's own wording of traits and hints."""

import pytest

from games.town.content import Hint, Town, Trait
from games.town.hints import VALUES_NEEDED
from games.town.looks import LOOKS
from media.town.grammar import german
from media.town.words import default_text, hint_text, listed, trait_name, value_name
from tests.games.town.towns import STARTER, edited

PETS = [{"id": pet, "name": f"a {pet}"} for pet in ("cat", "dog", "fish")]
TOWN = edited(
    {
        "traits/+": [
            {"id": "n", "name": "number", "kind": "number"},
            {"id": "pet", "name": "pet", "kind": "choice", "choices": PETS},
            {"id": "cape", "name": "wears a cape"},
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
    ("cape", "is", [True], "Your owner wears a cape."),
    ("cape", "is", [False], "Your owner does not wear a cape."),
    ("cape", "is_not", [True], "Your owner does not wear a cape."),
    ("cape", "is_not", [False], "Your owner wears a cape."),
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
    values, trait = LOOKS[look], Trait(id="t", look=look)
    assert len({value_name(trait, value) for value in values} - {""}) == len(values)
    has, lacks = ([about(trait, test, value) for value in values] for test in ("is", "is_not"))
    assert len(set(has)) == len(set(lacks)) == len(values)
    assert all(one != other for one, other in zip(has, lacks, strict=True))


def about(trait, test, *values, **town):
    return default_text(
        Town(traits=[trait], **town), Hint(id="h", trait="t", test=test, values=values)
    )


@pytest.mark.parametrize(
    ("name", "yes", "no"),
    [
        ("Glasses", "has glasses", "has no glasses"),
        ("has a dog", "has a dog", "has no dog"),
        ("has_dog", "has a dog", "has no dog"),
        ("hasUmbrella", "has an umbrella", "has no umbrella"),
        ("BEARD", "has a beard", "has no beard"),
        ("Big Nose", "has a big nose", "has no big nose"),
        ("Facial Hair (y/n)", "has facial hair", "has no facial hair"),
        ("Has 4 legs", "has 4 legs", "does not have 4 legs"),
        ("Watch", "has a watch", "has no watch"),
        ("Wears Hat", "wears a hat", "does not wear a hat"),
        ("Wearing hat", "is wearing a hat", "is not wearing a hat"),
        ("Likes apples?", "likes apples", "does not like apples"),
        ("Does she play football?", "plays football", "does not play football"),
        ("Speaks French", "speaks French", "does not speak French"),
        ("Flies", "flies", "does not fly"),
        ("Can swim", "can swim", "cannot swim"),
        ("Is it a mammal?", "is a mammal", "is not a mammal"),
        ("Girl", "is a girl", "is not a girl"),
        ("Prime", "is prime", "is not prime"),
        ("Left-handed", "is left-handed", "is not left-handed"),
        ("Smiling", "is smiling", "is not smiling"),
    ],
)
def test_a_yes_or_no_heading_becomes_a_sentence(name, yes, no):
    trait = Trait(id="t", name=name)
    assert about(trait, "is", True) == about(trait, "is_not", False) == f"Your owner {yes}."
    assert about(trait, "is", False) == about(trait, "is_not", True) == f"Your owner {no}."


@pytest.mark.parametrize("name", ["Gryffindor", "Has no pets", "Not tall", "眼镜"])
def test_a_heading_that_cannot_be_read_is_asked_and_answered(name):
    trait = Trait(id="t", name=name)
    assert about(trait, "is", True) == f"{name}? Yes, that fits your owner."
    assert about(trait, "is", False) == f"{name}? No, that does not fit your owner."


@pytest.mark.parametrize("name", ["", " ", "?", "_", "y/n", "does", "do ", "has got", "is it"])
def test_any_heading_gives_two_sentences_that_differ(name):
    trait = Trait(id="t", name=name)
    assert about(trait, "is", True) != about(trait, "is", False)


@pytest.mark.parametrize(
    ("name", "both"),
    [
        ("Brille", ("hat eine Brille", "hat keine Brille")),
        ("Hat einen Igel", ("hat einen Igel", "hat keinen Igel")),
        ("trägt Hut", ("trägt einen Hut", "trägt keinen Hut")),
        ("Lange Haare", ("hat lange Haare", "hat keine langen Haare")),
        ("Kann schwimmen", ("kann schwimmen", "kann nicht schwimmen")),
        ("spielt gern Fußball", ("spielt gern Fußball", "spielt nicht gern Fußball")),
        ("Groß", ("ist groß", "ist nicht groß")),
        ("Einrad", None),
        ("hat keinen Hund", None),
    ],
)
def test_german_headings_are_read_by_german_grammar(name, both):
    assert german.predicates(name) == both


@pytest.mark.parametrize(
    ("name", "test", "choice", "words"),
    [
        ("Hair Colour", "is", "Brown", "Your owner's hair colour is brown."),
        ("Eyes", "is_not", "blue", "Your owner's eyes are not blue."),
        ("Class", "is", "2B", "Your owner's class is 2B."),
        ("Home town", "is", "Leeds", "Your owner's home town is Leeds."),
        ("Pet", "is", "Dog", "Your owner's pet is a dog."),
        ("Pet", "is", "None", "Your owner has no pet."),
        ("Pet", "is_not", "none", "Your owner has a pet."),
    ],
)
def test_a_choice_is_worded_as_people_say_it(name, test, choice, words):
    trait = Trait(id="t", name=name, kind="choice", choices=[{"id": "c", "name": choice}])
    assert about(trait, test, "c") == words


def test_a_number_in_the_plural_is_counted():
    legs = Trait(id="t", name="Legs", kind="number")
    assert about(legs, "less", 4) == "Your owner has fewer than 4 legs."
    assert about(legs, "even") == "Your owner has an even number of legs."
    assert about(legs, "is", 1) == "Your owner's number of legs is 1."


@pytest.mark.parametrize(
    "town",
    [
        {"children": [{"id": "a", "name": "7", "traits": {"t": 7.0}}]},
        {"children": [{"id": "a", "name": "Bo"}], "cards": "word", "card_trait": "t"},
        {"children": [{"id": "a", "name": "seven", "traits": {"t": 7}}], "cards": "word"},
    ],
)
def test_on_number_cards_the_owner_is_the_number(town):
    number = Trait(id="t", name="Number", kind="number")
    assert about(number, "even", **town) == "Your owner is even."
    assert about(number, "less", 5, **town) == "Your owner is less than 5."
    assert len({about(number, test, 2, 3, **town) for test in VALUES_NEEDED}) == len(VALUES_NEEDED)


@pytest.mark.parametrize(
    ("look", "name", "value", "words"),
    [
        ("glasses", "Glasses", True, "Your owner wears glasses."),
        ("glasses", "goggles", False, "Your owner has no goggles."),
        ("hair_colour", "fur", "brown", "Your owner's fur is brown."),
        ("hat", "headgear", "cap", "Your owner's headgear is a cap."),
        ("hat", "headgear", "none", "Your owner has no headgear."),
        ("boots", "wellies", "red", "Your owner's wellies are red."),
    ],
)
def test_a_renamed_look_is_called_by_her_name_for_it(look, name, value, words):
    assert about(Trait(id="t", look=look, name=name), "is", value) == words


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
