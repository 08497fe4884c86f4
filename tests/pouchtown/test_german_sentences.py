"""What German children hear, with real names filled in."""

import re

import pytest
from django.utils import translation

from authoring.starters import read_starter
from games.messages import Message
from games.town.content import Hint, Town, Trait
from games.town.looks import LOOKS
from games.town.script import SLOTS
from media.town.radio_lines import LINES, usual_words
from media.town.speech import line_for
from media.town.words import default_text, hint_text


def about(trait, test, *values):
    town = Town(language="de", traits=[trait])
    return default_text(town, Hint(id="h", trait="t", test=test, values=values))


@pytest.mark.parametrize(
    ("look", "value", "has", "has_not"),
    [
        ("glasses", True, "trägt eine Brille", "trägt keine Brille"),
        ("hat", "none", "trägt keinen Hut und keine Mütze", "trägt einen Hut oder eine Mütze"),
        ("hat", "brim", "trägt einen Sonnenhut", "trägt keinen Sonnenhut"),
        ("hair_colour", "ginger", "hat rote Haare", "hat keine roten Haare"),
        ("hair_style", "plaits", "hat geflochtene Zöpfe", "hat keine geflochtenen Zöpfe"),
        ("shirt", "heart", "hat ein Herz auf dem Shirt", "hat kein Herz auf dem Shirt"),
        ("scarf", "red", "trägt einen roten Schal", "trägt keinen roten Schal"),
        ("bag", "pink", "hat eine rosafarbene Tasche", "hat keine rosafarbene Tasche"),
        ("book", "white", "hat ein weißes Buch", "hat kein weißes Buch"),
        ("boots", "sky", "trägt hellblaue Stiefel", "trägt keine hellblauen Stiefel"),
        ("coat", "none", "trägt keinen Mantel", "trägt einen Mantel"),
    ],
)
def test_a_look_has_its_gender_number_and_case(look, value, has, has_not):
    trait = Trait(id="t", look=look)
    assert about(trait, "is", value) == f"Das gesuchte Kind {has}."
    assert about(trait, "is_not", value) == f"Das gesuchte Kind {has_not}."


def test_a_column_called_hut_is_the_usual_hat():
    said = about(Trait(id="t", name="Hut", look="hat"), "is", "cap")
    assert said == "Das gesuchte Kind trägt eine Schirmmütze."


@pytest.mark.parametrize("look", LOOKS)
def test_each_value_has_its_own_sentence_and_only_its_opposite_says_kein(look):
    trait = Trait(id="t", look=look)
    values = [value for value in LOOKS[look] if value not in ("none", "hairless", False)]
    for test, is_denied in (("is", False), ("is_not", True)):
        said = {about(trait, test, value) for value in values}
        assert len(said) == len(values)
        assert {" kein" in sentence for sentence in said} == {is_denied}


@pytest.mark.parametrize(
    ("name", "yes", "no"),
    [
        ("Hund", "hat einen Hund", "hat keinen Hund"),
        ("Zahnspange (ja/nein)", "hat eine Zahnspange", "hat keine Zahnspange"),
        ("Apfel-Aufkleber", "hat einen Apfel-Aufkleber", "hat keinen Apfel-Aufkleber"),
        ("Blaue Augen", "hat blaue Augen", "hat keine blauen Augen"),
        ("mag Äpfel", "mag Äpfel", "mag keine Äpfel"),
        ("mag Mathe", "mag Mathe", "mag Mathe nicht"),
        ("isst Fleisch", "isst Fleisch", "isst kein Fleisch"),
        ("spielt Fußball", "spielt Fußball", "spielt nicht Fußball"),
        ("Mädchen", "ist ein Mädchen", "ist kein Mädchen"),
    ],
)
def test_a_yes_or_no_heading_becomes_a_sentence(name, yes, no):
    trait = Trait(id="t", name=name)
    assert about(trait, "is", True) == f"Das gesuchte Kind {yes}."
    assert about(trait, "is", False) == f"Das gesuchte Kind {no}."


@pytest.mark.parametrize("name", ["Fußball", "Frühaufsteher", "Geburtstagsfeier", "Lichtschalter"])
def test_a_heading_that_cannot_be_read_is_asked_and_answered(name):
    said = about(Trait(id="t", name=name), "is", True)
    assert said == f"{name}? Ja, das passt zum gesuchten Kind."


@pytest.mark.parametrize(
    ("name", "test", "values", "said"),
    [
        ("Augenfarbe", "is", "blau", "Die Augenfarbe des gesuchten Kindes ist blau."),
        ("Haustier", "is", "Hund", "Das Haustier des gesuchten Kindes ist ein Hund."),
        ("Haustier", "is_not", "Katze", "Das Haustier des gesuchten Kindes ist keine Katze."),
        ("Haustier", "is", "keins", "Das gesuchte Kind hat kein Haustier."),
        ("Haustier", "one_of", "keins,Hund", "Haustier des gesuchten Kindes: keins oder Hund."),
        ("Haustiere", "is", "Hund", "Das gesuchte Kind hat einen Hund."),
        ("Augen", "one_of", "blau,grün", "Die Augen des gesuchten Kindes sind blau oder grün."),
        ("Geschlecht", "is_not", "Junge", "Das gesuchte Kind ist kein Junge."),
        ("Kommt mit", "is_not", "dem Bus", "Das gesuchte Kind kommt nicht mit dem Bus."),
        ("dino", "is_not", "Rex", "Dino des gesuchten Kindes: nicht Rex."),
    ],
)
def test_a_choice_gets_an_article_only_where_its_gender_is_known(name, test, values, said):
    choices = {f"c{number}": value for number, value in enumerate(values.split(","))}
    named = [{"id": key, "name": value} for key, value in choices.items()]
    assert about(Trait(id="t", name=name, kind="choice", choices=named), test, *choices) == said


@pytest.mark.parametrize(
    ("name", "test", "values", "said"),
    [
        ("Alter", "less", [6.5], "Das Alter des gesuchten Kindes ist kleiner als 6,5."),
        ("Hausnummer", "even", [], "Die Hausnummer des gesuchten Kindes ist eine gerade Zahl."),
        ("Beine", "between", [2, 4], "Das gesuchte Kind hat 2 bis 4 Beine."),
        ("Beine", "is", [1], "Die Anzahl der Beine des gesuchten Kindes ist 1."),
        ("Tore", "more", [3], "Tore des gesuchten Kindes: mehr als 3."),
    ],
)
def test_numbers(name, test, values, said):
    assert about(Trait(id="t", name=name, kind="number"), test, *values) == said


def test_a_number_card_is_spoken_of_as_a_number():
    town = read_starter("numbers-de")
    said = {hint_text(town, hint) for hint in town.hints}
    assert {"Die gesuchte Zahl ist gerade.", "Die gesuchte Zahl ist größer als 5."} <= said
    prime = Trait(id="t", name="Primzahl")
    town = Town.model_validate({**town.model_dump(), "traits": [*town.traits, prime]})
    hint = Hint(id="h", trait="t", test="is", values=[False])
    assert default_text(town, hint) == "Die gesuchte Zahl ist keine Primzahl."


#: A name is typed once, in the nominative, so every line must want that case.
NOMINATIVE = {
    "to_walk_home": "Bringen wir Ben nach Hause? Dann ist der Stiefel unser Ziel.",
    "to_visit": "Auf geht’s! Unser Ziel ist der Stiefel.",
    "gives_key": "Bitte schön! Mit diesem Schlüssel geht der Stiefel auf.",
    "gives_toy": "Hier ist der Teddy für euch.",
    "advice_key": "Ben hat den Schlüssel, mit dem der Stiefel aufgeht.",
    "advice_toy": "Bei Ben wartet der Teddy auf euch.",
    "lives_at": "Mein Zuhause ist der Stiefel.",
    "wrong_house": "Oh, der Stiefel ist nicht mein Zuhause.",
    "goblin_moves": "Hihi! Ich habe Ben weggezaubert. Sucht mal dort, wo der Stiefel steht!",
    "wrong_guess": "Nein, ihr gehört nicht zu mir. Aber der Teddy gefällt mir. Danke!",
    "not_at_home": "Hier wohne ich nicht. Mein Zuhause ist der Stiefel. Bringt mich dorthin!",
    "key_missing": "Uns fehlt noch der Schlüssel, mit dem der Stiefel aufgeht.",
    "visit_me": "Wenn du mich das fragen willst, komm dorthin, wo der Stiefel steht.",
    "paper_pets": "Stellt die Tiere dorthin, wo der Stiefel steht.",
    "paper_stand": "Stellt Ben dorthin, wo der Stiefel steht.",
    "paper_take_home": "Bring Ben dorthin, wo der Stiefel steht. Tippe dann auf das Bild.",
    "paper_sign": "Legt die kleine Karte von Ben dorthin, wo der Stiefel steht.",
}


def test_every_line_with_a_house_or_toy_takes_its_name_in_the_nominative():
    town = read_starter("town-de")
    parts = {"house": "boot", "toy": "teddy", "other": town.children[1].id}
    said = {}
    with translation.override("de"):
        for code in LINES:
            if re.search(r"\{(house|toy)\}", usual_words(code)):
                values = {name: parts[name] for name in SLOTS[code].offered if name in parts}
                said[code] = line_for(town, Message(code, values), "dog").text
    assert said == NOMINATIVE
