"""The usual columns of a mystery are said, shown and asked about properly."""

import pytest
from django.utils.translation import override

from authoring.starters import read_starter
from authoring.town.short_wordings import short_wording
from games.messages import message
from games.town.content import Hint, Town
from games.town.hints import VALUES_NEEDED
from games.town.looks import LOOKS
from media import art
from media.town import sought, words
from media.town.asking import asked
from media.town.speech import line_for
from media.town.trait_badges import badge_of
from tests.authoring.town.tables.casts import imported
from tests.games.town.pairs.casts import faces, numbers


def column(heading, cells, **more):
    rows = "".join(f"Child{'abcdef'[n]}\t{cell}\n" for n, cell in enumerate(cells.split(",") * 2))
    return imported(f"Name\t{heading}\n{rows}", Town(**more))


def about_the_first(town, test="is"):
    trait = town.traits[0]
    return Hint(id="h", trait=trait.id, test=test, values=[town.children[0].value_of(trait)])


def question(town, hint):
    town = Town.model_validate(town.model_dump() | {"hints": [hint.model_dump()]})
    line = asked(town, line_for(town, message("hint", hint=hint.id), "dog"))
    return line and line.text


@pytest.mark.parametrize(
    ("heading", "cells", "english", "german", "sign"),
    [
        ("Gender", "F,M", "a girl", "ein Mädchen", "girl"),
        ("Boy or girl?", "B,G", "a boy", "ein Junge", "boy"),
        ("Sex", "Male,Female", "a boy", "ein Junge", "boy"),
        ("Geschlecht", "w,m,d", "a girl", "ein Mädchen", "girl"),
        ("Geschlecht", "M,J", "a girl", "ein Mädchen", "girl"),
        ("Left or right handed", "Right,Left", "right-handed", "rechtshändig", "right-hand"),
        ("Handedness", "L,R", "left-handed", "linkshändig", "left-hand"),
        ("Händigkeit", "links,rechts", "left-handed", "linkshändig", "left-hand"),
        ("Left handed?", "yes,no", "left-handed", "linkshändig", "left-hand"),
        ("Height", "Tall,Short", "tall", "groß", "tall"),
        ("Größe", "klein,groß", "short", "klein", "short"),
    ],
)
def test_a_usual_column_has_a_sentence_and_a_picture(heading, cells, english, german, sign):
    town = column(heading, cells)
    hint = about_the_first(town)
    assert words.meaning(town, hint) == f"Your owner is {english}."
    with override("de"):
        assert words.meaning(town, hint) == f"Das gesuchte Kind ist {german}."
    badge = badge_of(town, town.traits[0], hint.values[0])
    assert (badge.picture, badge.text) == (f"signs/{sign}", "")
    assert art.exists(badge.picture)


@pytest.mark.parametrize(
    ("heading", "cells", "said"),
    [
        ("Geschlecht", "w,m", "Das gesuchte Kind ist kein Mädchen."),
        ("Haustier", "Hase,Hund", "Das Haustier des gesuchten Kindes ist kein Hase."),
        ("Haustier", "Axolotl,Hund", "Haustier des gesuchten Kindes: nicht Axolotl."),
    ],
)
def test_german_denies_a_noun_properly(heading, cells, said):
    town = column(heading, cells, language="de")
    assert words.default_text(town, about_the_first(town, "is_not")) == said


def test_a_grown_up_is_no_boy_and_a_short_tail_is_no_short_child():
    town = imported("Name\tSex\tAge\nAl\tM\t40\nBo\tF\t9\nCy\tM\t8\nDi\tF\t7\n")
    assert words.meaning(town, about_the_first(town)) == "Your owner is male."
    town = column("Tail", "short,long")
    assert words.meaning(town, about_the_first(town)) == "Your owner's tail is short."


@pytest.mark.parametrize(
    ("language", "heading", "cells", "asks"),
    [
        ("en", "Glasses", "yes,no", "Does your owner wear glasses?"),
        ("en", "Can swim", "yes,no", "Can your owner swim?"),
        ("en", "Eyes", "blue,green", "Are your owner's eyes blue?"),
        ("en", "Choir", "yes,no", "Choir: does that fit your owner?"),
        ("de", "Brille", "ja,nein", "Trägt das gesuchte Kind eine Brille?"),
        ("de", "Alter", "7,8", "Ist das Alter des gesuchten Kindes 7?"),
    ],
)
def test_a_hint_is_asked_as_a_question(language, heading, cells, asks):
    town = column(heading, cells, language=language)
    hint = about_the_first(town)
    assert question(town, hint) == asks
    assert question(town, hint.model_copy(update={"text": "Your owner is mine."})) is None


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_usual_sentence_can_be_turned_round(language):
    traits = [{"id": f"t{n}", "look": look} for n, look in enumerate(LOOKS)]
    dolls, counted = Town(language=language, traits=traits), numbers(language=language)
    hints = [
        (dolls, Hint(id="h", trait=trait.id, test=test, values=[value]))
        for trait in dolls.traits
        for value in trait.values
        for test in ("is", "is_not")
    ]
    hints += [
        (counted, Hint(id="h", trait=counted.card_trait, test=test, values=[2, 5]))
        for test in VALUES_NEEDED
    ]
    with override(language):
        said = {words.meaning(town, hint) for town, hint in hints}
        assert len(said) > 100
        assert [each for each in said if not words.grammar.as_question(each)] == []


def test_whoever_is_looked_for_takes_the_owners_place():
    hint = Hint(id="h", trait="glasses", values=[True])
    town = faces(riddle={"sought": "The cake thief"})
    assert words.default_text(town, hint) == "The cake thief wears glasses."
    assert question(town, hint) == "Does the cake thief wear glasses?"
    assert line_for(town, message("won"), "dog").text == "Hooray! You have found the cake thief!"
    assert "pets" not in line_for(town, message("found", child="ada"), "dog").text
    assert sought.before_the_answer(town) == "The cake thief is:"

    town = faces(language="de", riddle={"sought": "der Kuchendieb"})
    assert question(town, hint) == "Trägt der Kuchendieb eine Brille?"
    town = faces(hint_language="de", riddle={"sought": "the cake thief"})
    assert words.default_text(town, hint) == "Das gesuchte Kind trägt eine Brille."
    town = Town.model_validate(read_starter("town").model_dump() | {"riddle": {"sought": "Al"}})
    assert sought.before_the_answer(town) == "My owner is:"


@pytest.mark.parametrize(
    ("heading", "cells", "test", "said"),
    [
        ("yeux", "bleus,verts", "is", "yeux : bleus"),
        ("yeux", "bleus,verts", "is_not", "yeux : bleus ? Non"),
        ("cheveux", "roux,noirs", "is", "cheveux : roux"),
        ("lunettes", "non,oui", "is", "lunettes : non"),
        ("âge", "7,8,9", "more", "âge : 8 ou 9"),
    ],
)
def test_a_short_wording_has_no_english_in_it(heading, cells, test, said):
    town = column(heading, cells, hint_language="fr")
    assert short_wording(town, about_the_first(town, test)).replace("\xa0", " ") == said


@pytest.mark.parametrize(
    ("name", "last"),
    [("mystery", "Does the cake thief "), ("mystery-de", "Hat der Kuchendieb ")],
)
def test_every_hint_of_the_cake_mystery_can_be_asked(name, last):
    town = read_starter(name)
    questions = [question(town, hint) for hint in town.hints]
    assert all(each and each.endswith("?") for each in questions)
    assert questions[-2].startswith(last)


@pytest.mark.parametrize(("heading", "hint_language"), [("yeux", None), ("oczy", "pl")])
def test_foreign_words_are_not_put_into_an_english_sentence(heading, hint_language):
    town = column(heading, "bleus,verts", hint_language=hint_language)
    said = [words.default_text(town, about_the_first(town, test)) for test in ("is", "is_not")]
    assert said == [
        f"{heading.title()}: bleus? Yes, that fits your owner.",
        f"{heading.title()}: bleus? No, that does not fit your owner.",
    ]
