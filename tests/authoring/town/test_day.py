"""The studio promises a win only where the day is long enough for one."""

import pytest
from django.http import QueryDict

from authoring.town.operations.houses import lay_out_town
from authoring.town.operations.making import make_cast
from authoring.town.rewriting import Rewrite
from games.simulation import run_trial
from games.town.game import GAME
from tests.authoring.town.editing import codes, edit, load, starter
from tests.authoring.town.test_advice import first

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

PROMISE = "This town can always be won."


def wins_of_20(town, level):
    return sum(run_trial(GAME, town, level, str(seed)).won for seed in range(20))


def laid_out(town, houses):
    change = Rewrite(town)
    notice = lay_out_town(change, QueryDict(f"houses={houses}")).notice
    return change.now(), notice


@pytest.mark.parametrize(
    ("rules", "level"),
    [
        ({"rules/minutes_a_turn": 60}, "easy"),
        ({"rules/minutes_a_turn": 33}, "medium"),
        ({"rules/minutes_a_turn": 30, "rules/level": "easy"}, "hard"),
    ],
)
def test_a_day_that_bots_lose_gets_no_promise_until_it_is_mended(town_tab, rules, level):
    short = starter(rules)
    load(town_tab, short)
    assert wins_of_20(short, level) < 5
    page = town_tab.open("rules").text
    assert PROMISE not in page
    assert "The day is too short" in page

    mend = first(short, "short_day").advice.mend
    mended, _ = edit(town_tab, mend.operation, **mend.fields)
    assert mended.rules.minutes_a_turn == 20
    assert PROMISE in town_tab.open("rules").text


def test_the_largest_town_is_laid_out_with_a_day_that_bots_mostly_win():
    change = Rewrite(starter())
    make_cast(change, QueryDict("count=24"))
    large, notice = laid_out(change.now(), 16)

    assert "The pets now have 36 turns before dark." in notice
    assert "short_day" not in codes(large)
    assert wins_of_20(large, "hard") > 10
    assert laid_out(large, 4)[0].rules.minutes_a_turn == 20


def test_laying_out_keeps_a_clock_that_she_has_set():
    assert laid_out(starter({"rules/minutes_a_turn": 12}), 4)[0].rules.minutes_a_turn == 12
