import pytest
from django.http import QueryDict

from authoring.starters import read_starter
from authoring.town.pages.hints import hints_page
from games.town.content import Town
from media.town.words import hint_text, spoken_language


@pytest.mark.parametrize("name", ["french", "french-de"])
def test_every_hint_of_the_french_lesson_is_french(name):
    town = read_starter(name)
    assert {spoken_language(town, hint) for hint in town.hints} == {"fr"}
    assert all(hint_text(town, hint).startswith("Ton ami ") for hint in town.hints)


def test_a_hint_to_type_is_explained_though_its_trait_has_a_french_name():
    data = read_starter("french").model_dump(mode="json")
    for trait in data["traits"]:
        trait["name"] = "écharpe" if trait["look"] == "scarf" else trait["name"]
    rows = hints_page(Town.model_validate(data), QueryDict("view=typing"))["rows"]
    meanings = {row["hint"].id: row["meaning"] for row in rows}
    assert meanings["scarf-is-red"] == "Your owner has a red scarf."


def test_the_numbers_are_plain_cards_with_hints_about_number():
    town = read_starter("numbers")
    assert (town.cards, town.columns[town.card_trait]) == ("word", list(range(1, 11)))
    said = {hint_text(town, hint) for hint in town.hints}
    assert {"Your owner is even.", "Your owner is more than 5."} <= said
