"""The hints behind the doors, dealt or pinned as a story (T14), and the riddle (T26)."""

import pytest

from games.chance import Chance
from games.players import LEVELS
from games.town import moves
from games.town.chains import chain
from games.town.checks import check
from games.town.hints import true_of
from games.town.riddle import deal_riddle
from tests.games.town.table import Table, deals
from tests.games.town.towns import HANAS_HINTS, STARTER, sound, story, street

HINTS = {"little": 2, "easy": 3, "medium": 4, "hard": 5}


@pytest.mark.parametrize("level", LEVELS)
def test_t14_in_the_starter_so_many_true_hints_rule_out_one_to_three_and_leave_any_owner(level):
    owners = set()
    for table in deals(count=150, level=level):
        owner, left = table.secrets.owner, set(table.sight.shirts)
        hints = table.hear_every_hint()
        for given in hints:
            fits = set(true_of(STARTER, STARTER.hint[given.hint]))
            assert owner in fits
            assert set(given.rules_out) == left - fits
            assert 1 <= len(given.rules_out) <= 3
            left &= fits
        assert (len(hints), left) == (HINTS[level], {owner})
        owners.add(owner)
    assert owners == set(STARTER.child)


def sizes(town):
    return {len(hint.rules_out) for table in deals(town) for hint in table.hear_every_hint()}


def test_t14_a_pack_may_drop_the_liking_for_small_steps():
    assert max(sizes(sound({"rules/small_steps": False}))) > 3


def test_t14_a_cast_that_cannot_keep_to_three_still_gets_its_number_of_hints():
    town = street(16, 16)
    assert max(sizes(town)) > 3
    assert {len(table.hear_every_hint()) for table in deals(town)} == {4}


def test_t14_a_small_cast_gets_as_near_to_the_number_as_it_can():
    town = sound({"owner": "c0"}, street(3, 3))
    assert {len(table.hear_every_hint()) for table in deals(town, 5, level="hard")} == {2}


@pytest.mark.parametrize("owner", ["c0", "c77", "c199"])
def test_t14_the_bounded_search_keeps_the_length_on_the_largest_cast(owner):
    town = street(3, 200)
    left = set(town.child)
    hints = chain(town, owner, list(town.child), 8, Chance("large"))
    for hint in hints:
        fits = set(true_of(town, town.hint[hint]))
        assert left - fits
        left &= fits
    assert (len(hints), left) == (8, {owner})


def test_t14_a_hint_that_is_switched_off_is_never_dealt():
    town = sound({f"hints/{h.id}/on": False for h in STARTER.hints if h.trait == "glasses"})
    heard = {town.hint[h.hint].trait for table in deals(town) for h in table.hear_every_hint()}
    assert heard == set(STARTER.trait) - {"glasses"}


@pytest.mark.parametrize(
    ("options", "by_product"),
    [
        ({"level": "little"}, True),
        ({"level": "easy"}, True),
        ({"level": "medium"}, False),
        ({"level": "hard"}, False),
        ({"level": "easy", "turn_cards": False}, False),
        ({"level": "hard", "turn_cards": True}, True),
    ],
)
def test_t14_the_players_turn_the_cards_or_the_product_does(options, by_product):
    table = Table(**options)
    out = table.open_door(table.guests[0]).line("hint")["rules_out"]
    expected = (out, []) if by_product else ([], out)
    assert (table.sight.turned_cards, table.sight.cards_to_turn) == expected


def test_t14_any_player_may_turn_a_card_but_only_one_that_is_ruled_out():
    table = Table().open_door("bo")
    card, kept = table.sight.cards_to_turn[0], table.sight.suspects[0]
    assert table.refusal(moves.Flip(kept)).code == "still_possible"
    table.play(moves.Flip(card), seat=0).play(moves.Flip(card), seat=1)
    assert (table.sight.turned_cards, table.sight.turns) == ([card], 1)


def test_t14_once_one_child_is_left_a_door_gives_advice():
    table = Table()
    table.hear_every_hint()
    assert table.heard[-1] == "one_left"
    table.open_door(table.guests[-1])
    assert table.heard[1].startswith("advice_")
    assert len(table.sight.hints) == 4


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_t14_a_pinned_story_comes_in_order_and_sets_its_own_number_of_hints(level):
    for table in deals(sound({"owner": "hana", "story": story(*HANAS_HINTS)}), level=level):
        hints = table.hear_every_hint()
        assert [given.hint for given in hints] == HANAS_HINTS
        assert all(given.rules_out for given in hints)
        assert table.sight.suspects == ["hana"]


def test_t14_a_pinned_story_may_rule_out_nine_at_once_with_a_hint_that_is_switched_off():
    bob = "hair_style-is-bob"
    table = Table(sound({"owner": "hana", "story": story(bob), f"hints/{bob}/on": False}))
    assert [len(given.rules_out) for given in table.hear_every_hint()] == [9]


def test_t14_a_pinned_hint_waits_behind_its_door_and_the_rest_come_in_order():
    first, second, third, fourth = HANAS_HINTS
    steps = story(*HANAS_HINTS, doors=["snail", None, "boot"])
    table = Table(sound({"owner": "hana", "story": steps}))
    told = []
    for house in ("cake", "boot", "teapot", "rocket", "snail"):
        table.open_door(table.resident(house))
        told.append(table.line("hint")["hint"] if "hint" in table.heard else table.heard[1][:6])
    assert told == [second, third, fourth, "advice", first]
    assert table.sight.suspects == ["hana"]


@pytest.mark.parametrize("level", LEVELS)
def test_t14_a_story_behind_doors_is_won_even_where_houses_stand_empty(level):
    steps = story("number-more-1", "number-less-3", doors=["h9", "h1"])
    town = sound({"owner": "c2", "story": steps}, street(10, 4))
    assert {t.let_the_bot_play() for t in deals(town, 10, level=level, clock=False)} == {"won"}


def test_t14_a_larger_cast_sends_children_whom_each_pinned_hint_rules_out():
    steps = story("number-less-29", "number-less-28", "number-more-26")
    for table in deals(sound({"owner": "c27", "story": steps}, street(5, 30))):
        assert [bool(given.rules_out) for given in table.hear_every_hint()] == [True] * 3


@pytest.mark.parametrize("on", [True, False])
@pytest.mark.parametrize("level", LEVELS)
def test_t14_a_pinned_story_need_only_be_true_and_leave_one_child(level, on):
    """Two riddles and no other hint, so that nothing would tell the others apart."""
    riddles = [
        {"id": "a", "text": "A riddle", "on": on, "children": ["c3", "c4", "c5"]},
        {"id": "b", "text": "Another", "on": on, "children": ["c0", "c1", "c2", "c5"]},
    ]
    pins = {"hints": riddles, "owner": "c5", "story": story("a", "b")}
    town = sound({**pins, "rules/easy_keeps_forest_children": True}, street(6, 6))
    assert check(town) == []
    for table in deals(town, 10, level=level, clock=False):
        assert len(table.sight.shirts) == (4 if level == "little" else 6)
        assert table.let_the_bot_play() == "won"


def test_t26_the_riddle_has_the_whole_cast_and_hints_until_the_owner_is_left():
    town = street(3, 30)
    riddles = [deal_riddle(town, str(seed), hints=5) for seed in range(20)]
    for riddle in riddles:
        assert riddle.suspects == list(town.child)
        turned = [child for given in riddle.hints for child in given.rules_out]
        assert sorted([*turned, riddle.owner]) == sorted(town.child)
        assert [bool(given.rules_out) for given in riddle.hints] == [True] * 5
    assert len({riddle.owner for riddle in riddles}) > 10


def test_t26_the_riddle_keeps_one_of_any_twins_and_the_pinned_owner():
    town = street(3, [0, 1, 1, 2, 2, 2])
    assert {len(deal_riddle(town, str(seed)).suspects) for seed in range(20)} == {3}
    riddle = deal_riddle(sound({"owner": "c4"}, town), "pinned")
    assert (riddle.owner, riddle.suspects[-1]) == ("c4", "c4")


def test_t26_the_riddle_tells_a_pinned_story_in_order():
    riddle = deal_riddle(sound({"owner": "hana", "story": story(*HANAS_HINTS)}), "story")
    assert (riddle.owner, [given.hint for given in riddle.hints]) == ("hana", HANAS_HINTS)
