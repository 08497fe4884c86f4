"""Whom each test of a hint is true of."""

import pytest

from games.town import hints
from games.town.content import Hint, Town
from tests.games.town.towns import STARTER

NUMBERS = [-4, 0, 0.3, 7, 12, 21, 30, 105, None]


def town_of(values, **trait):
    children = [
        {"id": f"c{n}", "traits": {} if value is None else {"t": value}}
        for n, value in enumerate(values)
    ]
    return Town(traits=[{"id": "t", "name": "t", **trait}], children=children)


def choices(*ids):
    return {"kind": "choice", "choices": [{"id": each, "name": each} for each in ids]}


def fitting(town, test, *values):
    hint = Hint(id="hint", trait="t", test=test, values=list(values))
    fits = hints.true_of(town, hint)
    assert sorted(fits + hints.rules_out(town, hint)) == sorted(town.child)
    return [town.child[child].value_of(town.trait["t"]) for child in fits]


@pytest.mark.parametrize(
    ("test", "values", "fits"),
    [
        ("is", [7.0], [7]),
        ("is_not", [7], [-4, 0, 0.3, 12, 21, 30, 105, None]),
        ("one_of", [30, 0, 8], [0, 30]),
        ("less", [7], [-4, 0, 0.3]),
        ("more", [21], [30, 105]),
        ("between", [7, 21], [7, 12, 21]),
        ("between", [21, 7], [7, 12, 21]),
        ("even", [], [-4, 0, 12, 30]),
        ("odd", [], [7, 21, 105]),
        ("multiple_of", [3], [0, 12, 21, 30, 105]),
        ("multiple_of", [0.1], [-4, 0, 0.3, 7, 12, 21, 30, 105]),
        ("multiple_of", [10**9], [0]),
        ("multiple_of", [1e-320], [-4, 0, 0.3, 7, 12, 21, 30, 105]),
        ("ones_digit", [0], [0, 30]),
        ("ones_digit", [4], [-4]),
        ("tens_digit", [2], [21]),
        ("tens_digit", [0], [-4, 0, 7, 105]),
        ("digit_sum", [3], [12, 21, 30]),
    ],
)
def test_a_test_of_numbers_fits_just_these(test, values, fits):
    assert fitting(town_of(NUMBERS, kind="number"), test, *values) == fits


def test_a_choice_is_tested_by_its_id_and_a_blank_is_none_of_them():
    town = town_of(["cat", "dog", "fish", None], **choices("cat", "dog", "fish"))
    assert fitting(town, "is", "cat") == ["cat"]
    assert fitting(town, "is_not", "cat") == ["dog", "fish", None]
    assert fitting(town, "one_of", "cat", "fish") == ["cat", "fish"]


def test_a_blank_is_no_and_a_blank_look_is_what_the_doll_shows():
    assert fitting(town_of([True, False, None]), "is", False) == [False, False]
    assert fitting(town_of(["cap", None], look="hat"), "is", "none") == ["none"]


def test_a_riddle_is_true_of_the_ticked_children_who_are_still_in_the_cast():
    assert hints.true_of(STARTER, Hint(id="r", children=["ivo", "gone", "bo"])) == ["bo", "ivo"]


@pytest.mark.parametrize(
    ("trait", "hint"),
    [
        ({"kind": "number"}, {"test": "between", "values": [1]}),
        ({"kind": "number"}, {"test": "multiple_of", "values": [0]}),
        ({"kind": "number"}, {"test": "less", "values": ["cat"]}),
        ({"kind": "number"}, {"values": [True]}),
        ({}, {"values": [1]}),
        ({}, {"test": "even"}),
        ({}, {"test": "is_not"}),
        ({}, {"trait": "gone", "values": [True]}),
        (choices("cat"), {"test": "is_not", "values": ["gone"]}),
        ({}, {"trait": None, "children": ["gone"]}),
    ],
)
def test_an_unfinished_hint_is_true_of_nobody(trait, hint):
    town, hint = town_of([1, None], **trait), Hint(**{"id": "h", "trait": "t", **hint})
    assert not hints.is_complete(town, hint)
    assert hints.true_of(town, hint) == []


def test_each_kind_of_trait_is_offered_the_tests_that_suit_it():
    assert hints.tests_for(STARTER.trait["glasses"]) == ("is", "is_not")
    assert hints.tests_for(STARTER.trait["hat"]) == ("is", "is_not", "one_of")
    assert len(hints.tests_for(town_of([], kind="number").traits[0])) == 12


@pytest.mark.parametrize(
    ("hint", "denies"),
    [
        ("glasses-is-true", False),
        ("glasses-is-false", True),
        ("hat-is-none", True),
        ("hat-is_not-none", False),
        ("hat-is-cap", False),
        ("hat-is_not-cap", True),
    ],
)
def test_a_hint_denies_when_it_says_what_the_owner_has_not(hint, denies):
    assert STARTER.hint[hint].denies == denies
