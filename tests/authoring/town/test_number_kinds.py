"""Number cards, and the kinds of hint that a teacher ticks."""

import html

import pytest
from django.http import QueryDict

from authoring.starters import read_starter
from authoring.town.operations.making import make_numbers
from authoring.town.rewriting import Rewrite
from games.town import cast
from games.town.content import Town
from games.town.number_hints import KINDS, kinds_in_use
from games.town.riddle import deal_riddles
from games.town.riddle_audit import audit
from media.town.words import hint_text
from tests.authoring.tab import Tab, notice

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


@pytest.fixture
def tab(editor_client):
    return Tab.on_new_pack(editor_client, variant="riddle")


def make(tab, first, last, *kinds):
    ticks = dict.fromkeys(kinds, "yes")
    return tab.do("make_numbers", first=first, last=last, has_ticks="yes", **ticks)


def made(first, last):
    edit = Rewrite(Town(has_board=False))
    make_numbers(edit, QueryDict(f"first={first}&last={last}"))
    return edit.now()


def town_of(tab):
    return Town.model_validate(tab.draft)


def test_the_starter_is_what_one_step_makes():
    assert made(1, 100).hints == read_starter("hundred").hints
    assert kinds_in_use(read_starter("hundred")) == set(KINDS)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hundred", "Your owner's digits add up to 8."),
        ("hundred", "Your owner is a number from 20 to 40."),
        ("hundred-de", "Die gesuchte Zahl hat die Quersumme 8."),
    ],
)
def test_the_hints_are_worded(name, words):
    town = read_starter(name)
    assert words in {hint_text(town, hint) for hint in town.hints}


@pytest.mark.parametrize(("first", "last"), [(0, 2), (-10, 10), (901, 1100)])
def test_any_run_can_be_told_apart(first, last):
    assert not any(cast.twins(made(first, last)).values())


def test_she_is_told_at_once_when_her_kinds_fall_short_and_what_would_do(tab):
    page = make(tab, 1, 30, "ones_digit")
    assert "none rules out 11. A riddle will have only about 10 of the 30 cards." in notice(page)
    assert notice(page).endswith("Ticking “Sum of the digits” would do it.")
    assert page.text.count("<li data-key", page.text.index('class="number-chart"')) >= 30
    assert kinds_in_use(town_of(tab)) == {"ones_digit"}

    assert "These tell every number" in tab.do("tick_number_kind", kind="tens_digit", on="yes").text
    page = tab.do("tick_number_kind", kind="ones_digit", on="")
    assert "if the owner is 1, none rules out 2." in html.unescape(page.text)
    assert kinds_in_use(town_of(tab)) == {"tens_digit"}


def test_no_tick_or_an_unknown_kind_changes_nothing(tab):
    before = tab.draft
    assert "Tick at least one" in notice(make(tab, 1, 20))
    assert "no longer one of the choices" in notice(tab.do("tick_number_kind", kind="prime"))
    assert tab.draft == before


def test_her_words_outlast_an_untick_and_a_new_card_keeps_to_her_kinds(tab):
    make(tab, 1, 19, "tens_digit", "ones_digit")
    tab.set("hints/number-ones_digit-3/text", "", "It ends in three.")
    tab.do("tick_number_kind", kind="ones_digit", on="")
    tab.do("tick_number_kind", kind="ones_digit", on="yes")
    tab.do("add_child")
    town = town_of(tab)
    assert town.hint["number-ones_digit-3"].text == "It ends in three."
    assert town.hint["number-tens_digit-2"].on
    assert kinds_in_use(town) == {"tens_digit", "ones_digit"}


def test_with_few_kinds_the_chart_stays_whole_and_she_is_told_how_many_answers_it_has(tab):
    page = make(tab, 1, 100, "parity", "multiple_of")
    riddles = deal_riddles(town := town_of(tab), "a", 30)
    assert {len(each.suspects) for each in riddles} == {100}
    assert all(audit(town, each).left == [each.owner] for each in riddles)
    answers = len({each.owner for each in riddles})
    assert f"Only {answers} of the 100 cards can be the answer." in notice(page)
