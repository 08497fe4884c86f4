"""Placeholders are plain substitution, and each slip in them is found and can be mended."""

from random import Random

import pytest
from django.conf import settings

from games.town import script
from games.town.checks.script import check_script
from games.town.slips import dropped, first_slip, without_slips
from tests.games.town.towns import STARTER, edited

KEY = script.SLOTS["advice_key"]


def found(changes):
    return [(p.severity, p.message.code, p.place) for p in check_script(edited(changes))]


def worded(code, text):
    return {"lines": [{"id": code, "wordings": [{"id": "w", "text": text}]}]}


def test_a_name_that_looks_like_a_placeholder_is_not_filled_in_again():
    names = {"child": "{house} %(x)s \\1", "house": "the boot"}
    assert (
        script.fill("{child}: {house.x} {house}", names) == "{house} %(x)s \\1: {house.x} the boot"
    )


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("to {huose}!", "to {house}!"),
        ("to { House }!", "to {house}!"),
        ("to {{house}}!", "to {house}!"),
        ("to {house!", "to {house}!"),
        ("to house}!", "to {house}!"),
        ("to {house)!", "to {house}!"),
        ("to [house]!", "to {house}!"),
        ("{other has it for {house}", "{other} has it for {house}"),
        ("the {owner} knows", "the owner knows"),
        ("hello {", "hello"),
        ("{banana} {pet}", ""),
        ("Hello, {pte} {pet}! Come in.", "Hello! Come in."),
        ("Hi. {pet}, come {tiem} in.", "Hi. Come in."),
        ("Take your {toyy}.", "Take your toy."),
        ("Hi {laughs out loud}", "Hi laughs out loud"),
    ],
)
def test_a_slip_is_found_and_mended_without_losing_words(typed, mended):
    assert first_slip(typed, KEY).typed in typed
    assert without_slips(typed, KEY) == mended


@pytest.mark.parametrize(
    "text", ["{child}{other}", "one of {2, 4, 6}", "{a, e}", "3 < 5 > 1", "[laughs] (house) 100%"]
)
def test_other_brackets_are_just_text(text):
    assert first_slip(text, KEY) is None


def test_mending_leaves_no_slip_whatever_was_typed():
    rng, bits = Random(0), ["{", "}", "[", "]", ")", " ", ",", "2", "house", "chld", "x"]
    for _ in range(500):
        text = "".join(rng.choices(bits, k=rng.randrange(12)))
        assert first_slip(without_slips(text, KEY), KEY) is None, text


def test_a_mistyped_fact_is_not_also_reported_as_left_out():
    assert dropped("{othr} has it.", KEY) == ["house"]


def test_each_fault_of_a_wording_has_its_place():
    place = "lines/gives_key/wordings/w/text"
    assert found(worded("gives_key", "{house} {toy}")) == [("error", "unknown_placeholder", place)]
    assert found(worded("gives_key", "{house")) == [("error", "broken_placeholder", place)]
    assert found(worded("gives_key", "A key!")) == [("warning", "line_drops_fact", place)]
    assert found(worded("gives_key", " ")) == found(worded("gives_key", "{house}!")) == []
    assert found(worded("gone", "Hello")) == [("warning", "unknown_line", "lines/gone")]


def test_a_hint_is_checked_only_while_a_game_may_give_it():
    slip, off = {"hints/hat-is-cap/text": "{owner} has a cap."}, {"hints/hat-is-cap/on": False}
    pinned = {"story": [{"id": "s", "hint": "hat-is-cap"}]}
    assert found(slip) == [("error", "unknown_placeholder", "hints/hat-is-cap/text")]
    assert found(slip | off) == []
    assert found(slip | off | pinned) == found(slip)


def test_hints_need_typing_only_in_a_language_that_the_product_lacks():
    first = f"hints/{STARTER.hints[0].id}/text"
    typed = {f"hints/{hint.id}/text": "Oui." for hint in STARTER.hints}
    assert found({"hint_language": "fr"}) == [("error", "untyped_hints", first)]
    assert found({"hint_language": "fr"} | typed) == found({"hint_language": "en-US"}) == []
    assert found({"language": "fr"}) == [
        ("warning", "untyped_hints", first),
        ("warning", "untyped_lines", "lines"),
    ]


def test_the_checks_know_every_language_that_the_site_speaks():
    assert all(script.product_speaks(code) for code, _name in settings.LANGUAGES)
