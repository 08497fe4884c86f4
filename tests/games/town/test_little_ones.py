"""The level for ages four to six, and the bot as its pointing hand (T24)."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from games.chance import Chance
from games.messages import Refused
from games.town import moves
from games.town.bot import Bot
from tests.games.town.random_play import random_move
from tests.games.town.table import Table, deals, visitor_of
from tests.games.town.towns import STARTER, sound, street


def little(town=STARTER, count=40, **options):
    return deals(town, count, level="little", **options)


@pytest.mark.parametrize(("town", "children"), [(STARTER, 4), (street(3, 9), 3), (street(9, 3), 3)])
def test_t24_the_host_and_up_to_three_more_with_only_their_keys_and_one_toy(town, children):
    for table in little(town):
        assert len(table.sight.standing) == len(table.sight.shirts) == children
        assert table.sight.host == town.host
        gifts = [gift for hand in table.secrets.gifts.values() for gift in hand]
        assert Counter(gift.kind for gift in gifts) == {"key": children - 1, "toy": 1}
        assert all(table.holder("key", table.secrets.homes[child]) for child in table.guests)
        assert table.sight.stars == []


def test_t24_there_are_two_hints_or_one_where_the_cast_allows_no_more():
    assert {len(table.hear_every_hint()) for table in little()} == {2}
    names = [{"id": f"is{n}", "trait": "number", "values": [n]} for n in range(4)]
    town = sound({"hints": names}, street(4, 4))
    assert {len(table.hear_every_hint()) for table in little(town)} == {1}


def test_t24_has_comes_before_has_no():
    """Each owner can be found by what it has, and as well by what it has not."""
    sides = {"a": [0, 1], "b": [2, 3], "c": [0, 2], "d": [1, 3]}
    hints = [{"id": s, "trait": "number", "test": "one_of", "values": v} for s, v in sides.items()]
    hints += [
        {"id": f"not{n}", "trait": "number", "test": "is_not", "values": [n]} for n in range(4)
    ]
    town = sound({"hints": hints}, street(4, 4))
    assert {given.hint for table in little(town) for given in table.hear_every_hint()} == set(sides)


def test_t24_the_die_has_numbers_only():
    table = Table(level="little")
    faces = {tuple(table.after(moves.Roll(), draws).board.faces) for draws in range(100)}
    assert faces == {(1,), (2,), (3,), (4,)}


def test_t24_there_is_no_clock_and_no_memory_game():
    table = Table(level="little", real_time=True, memory=True)
    for _ in range(40):
        table.wait()
    child = table.guests[0]
    assert (table.sight.minutes, table.sight.ending) == (None, None)
    assert child in table.do("where", child).sight.homes


def test_t24_the_goblin_only_teases():
    table = Table(level="little").at("hall")
    came = {visitor_of(table.after(moves.Pass(), draws)) for draws in range(300)}
    assert came == {None, "fairy_turn", "goblin_teases"}
    assert table.after(moves.Pass()).board == table.wait("goblin_teases").board


def test_t24_asking_where_a_child_lives_is_free():
    table = Table(level="little")
    child = table.guests[0]
    sight = table.do("where", child).sight
    assert (sight.up, sight.turns, sight.phase) == (0, 0, "act")
    assert table.play(moves.Act("give", child)).sight.turns == 1


def test_t24_the_owner_can_be_asked_once_the_hints_are_heard():
    table = Table(level="little")
    owner, table.radio.toys = table.secrets.owner, ["teddy"]
    assert table.meet(owner).refusal(moves.Act("ask", owner)).code == "hints_first"
    table.hear_every_hint()
    assert table.guess(owner).sight.ending == "won"


def test_t24_a_wrong_guess_costs_nothing():
    table = Table(level="little", turn_cards=False)
    table.hear_every_hint()
    table.radio.toys = ["teddy"]
    wrong = table.sight.cards_to_turn[0]
    assert table.meet(wrong).refusal(moves.Act("ask", wrong)).code == "not_me"


def hand(table):
    """As on a page, each suggestion comes from a bot that remembers nothing."""
    return Bot(table.town, Chance("hand"))(table.sight)


def follow_the_hand(table):
    """Gives the turns that it took to win. No turn takes many taps, and none is idled away."""
    start, taps = table.sight.turns, Counter()
    while table.sight.phase != "over":
        sight, move = table.sight, hand(table)
        taps[sight.turns] += 1
        assert taps[sight.turns] <= 9
        assert sight.turns - start < 40
        if sight.turns > start and move == moves.Pass():
            assert len(sight.route) > 1 or sight.just_said[0].code == "lives_at"
        table.state = table.after(move)
    assert table.sight.ending == "won"
    return table.sight.turns - start


def test_t24_the_next_useful_thing_leads_to_a_win_in_a_dozen_turns_or_so():
    assert max(map(follow_the_hand, little(count=60))) <= 14


@pytest.mark.parametrize("town", [STARTER, street(3, 3), street(8, 8)])
def test_t24_the_next_useful_thing_is_shown_whatever_the_children_did_before(town):
    rng = random.Random(24)
    for table in little(town, 30, pets=["dog"]):
        for _ in range(rng.randrange(80)):
            with suppress(Refused):
                table.state = table.after(random_move(rng, table.sight))
        follow_the_hand(table)
