"""Dealing riddles. Whether a hint is true is decided here by `brute_force`, not by the product."""

from collections import Counter
from dataclasses import replace

import pytest

from authoring.starters import read_starter
from games.town.chart import chart_cells, chart_columns
from games.town.content import Town
from games.town.riddle import deal_riddle, deal_riddles
from games.town.riddle_audit import audit
from games.town.state import HintGiven
from tests.games.town.brute_force import is_true
from tests.games.town.test_no_board import riddle as from_bits

HUNDRED = read_starter("hundred")
SIXTEEN = from_bits(range(16))


def numbers(run, hints=()):
    return Town(
        has_board=False,
        cards="word",
        card_trait="n",
        traits=[{"id": "n", "name": "number", "kind": "number"}],
        children=[{"id": f"c{n}", "name": str(n), "traits": {"n": n}} for n in run],
        hints=[
            {"id": f"h{at}", "trait": "n", "test": test, "values": values}
            for at, (test, *values) in enumerate(hints)
        ],
    )


def fitting(town, riddle):
    """For each hint, the dealt cards that it is true of."""
    cards = [town.child[card].model_dump() for card in riddle.suspects]
    hints = [town.hint[given.hint].model_dump() for given in riddle.hints]
    return [{card["id"] for card in cards if is_true(hint, card)} for hint in hints]


def assert_sound(town, riddle):
    left = set(riddle.suspects)
    for given, fits in zip(riddle.hints, fitting(town, riddle), strict=True):
        assert left - fits == set(given.rules_out) != set()
        left &= fits
    assert left == {riddle.owner}


@pytest.mark.parametrize("wanted", [2, 3, 5, 8, 12])
def test_a_riddle_has_about_the_hints_asked_for_and_none_gives_the_answer_away(wanted):
    for seed in range(8):
        riddle = deal_riddle(HUNDRED, str(seed), hints=wanted)
        assert_sound(HUNDRED, riddle)
        assert abs(len(riddle.hints) - wanted) <= 1
        assert min(map(len, fitting(HUNDRED, riddle))) > 1


@pytest.mark.parametrize("wanted", [2, 12])
def test_a_cast_that_takes_four_hints_gets_four_whatever_is_asked(wanted):
    riddle = deal_riddle(SIXTEEN, "a", hints=wanted)
    assert_sound(SIXTEEN, riddle)
    assert len(riddle.hints) == 4


def test_a_hint_names_the_owner_only_where_nothing_else_would_find_it():
    compare = [(test, n) for n in range(1, 9) for test in ("less", "more")]
    town = numbers(range(1, 9), [*compare, *(("is", n) for n in range(1, 9))])
    for seed in range(20):
        riddle = deal_riddle(town, str(seed))
        assert min(map(len, fitting(town, riddle))) > 1
    pinned = Town.model_validate(town.model_dump() | {"owner": "c1"})
    assert_sound(pinned, deal_riddle(pinned, "a"))


def test_a_seed_gives_one_riddle_of_the_cards_asked_for():
    riddle = deal_riddle(HUNDRED, "a", cards=12)
    assert riddle == deal_riddle(HUNDRED, "a", cards=12) != deal_riddle(HUNDRED, "b", cards=12)
    assert len(riddle.suspects) == 12
    assert_sound(HUNDRED, riddle)


def test_a_class_set_has_another_answer_for_each_child_even_if_an_owner_is_pinned():
    town = Town.model_validate(HUNDRED.model_dump() | {"owner": HUNDRED.children[7].id})
    riddles = deal_riddles(town, "a", 30)
    assert len({riddle.owner for riddle in riddles}) == 30
    for riddle in riddles:
        assert_sound(town, riddle)


def test_a_class_larger_than_the_cast_shares_the_answers_evenly_by_other_hints():
    town = read_starter("numbers")
    riddles = deal_riddles(town, "a", 20)
    assert set(Counter(riddle.owner for riddle in riddles).values()) == {2}
    inner = [each for each in riddles if town.child[each.owner].name not in ("1", "10")]
    assert len({frozenset(given.hint for given in each.hints) for each in inner}) == 16


def test_the_audit_finds_each_fault_of_a_riddle():
    town = numbers(range(1, 5), [("even",), ("more", 2), ("odd",), ("more", 3), ("more", 1)])
    good = replace(
        deal_riddle(town, "a"),
        owner="c4",
        suspects=["c1", "c2", "c3", "c4"],
        hints=[HintGiven("h0", ("c1", "c3")), HintGiven("h1", ("c2",))],
    )

    def found(*hints):
        each = audit(town, replace(good, hints=list(hints)))
        return each.untrue, each.idle, each.misdealt, each.giveaways, each.left

    even, more = good.hints
    assert found(even, more) == (0, 0, 0, 0, ["c4"])
    assert found(even) == (0, 0, 0, 0, ["c2", "c4"])
    assert found(HintGiven("h2", ("c2", "c4"))) == (1, 0, 0, 0, ["c1", "c3"])
    assert found(even, HintGiven("h4", ()), more) == (0, 1, 0, 0, ["c4"])
    assert found(HintGiven("h0", ("c1",)), more) == (0, 0, 1, 0, ["c4"])
    assert found(HintGiven("h3", ("c1", "c2", "c3"))) == (0, 0, 0, 1, ["c4"])


@pytest.mark.parametrize(("first", "last", "empty"), [(1, 100, 0), (0, 99, 0), (14, 40, 3)])
def test_a_run_of_numbers_lies_ten_to_a_row(first, last, empty):
    town = numbers(range(first, last + 1))
    assert chart_columns(town) == 10
    assert chart_cells(town, list(town.child)) == [None] * empty + list(town.child)
    assert chart_columns(numbers(range(first, last, 2))) is None


def test_twins_stay_on_the_wall_but_are_never_the_answer():
    town = from_bits([0, 1, 2, 3, 4, 5, 5])
    riddles = [deal_riddle(town, str(seed)) for seed in range(40)]
    for riddle in riddles:
        assert_sound(town, riddle)
        assert len(riddle.suspects) == 7
    assert {riddle.owner for riddle in riddles} == set(list(town.child)[:5])


def test_a_chart_opens_with_a_hint_that_turns_many_cards_and_none_takes_many_single_taps():
    for seed in range(60):
        hints = deal_riddle(HUNDRED, str(seed)).hints
        assert len(hints[0].rules_out) > 15
        for given in hints:
            hint = HUNDRED.hint[given.hint]
            if hint.test == "digit_sum" or (hint.test == "multiple_of" and 10 % hint.values[0]):
                assert len(given.rules_out) <= 30
