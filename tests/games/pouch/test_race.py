import pytest

from games import orders
from games.messages import Refused
from games.pouch import moves
from games.pouch.game import GAME
from games.pouch.race import _QUIET_SECONDS, _SIGNAL_SECONDS
from tests.games.pouch.table import Table


def race(**options):
    return Table(race=True, pets=["cat", "dog", "pig"], **options)


def test_a_race_needs_two_players():
    with pytest.raises(Refused, match="race_needs_two"):
        Table(race=True, pets=["cat"])


def test_p09_nothing_can_be_picked_up_until_all_have_joined_hands():
    table = race()
    assert table.see(0).card == table.see(2).card is not None
    table.play(0, moves.JoinHands()).play(0, moves.JoinHands()).play(2, moves.JoinHands())
    assert table.due == [1]
    assert table.refusal(0, moves.Take(pouch=0)) == "join_hands_first"
    assert table.play(1, moves.JoinHands()).due == [0, 1, 2]
    assert table.refusal(0, moves.Take(pouch=0), now=_SIGNAL_SECONDS - 0.01) == "wait_for_go"
    assert table.play(0, moves.Take(pouch=0), now=_SIGNAL_SECONDS).see(0).in_hand


def test_p10_a_held_pouch_cannot_be_taken_until_it_is_put_back():
    table = race().begin().play(0, moves.Take(pouch=4))
    assert table.refusal(1, moves.Take(pouch=4)) == "pouch_is_held"
    table.play(0, moves.PutBack()).play(1, moves.Take(pouch=4))
    assert table.see().pouches[4].held_by == 1


def test_p10_a_player_holds_one_pouch_and_taking_makes_no_other_tap_stale():
    table = race().begin()
    moment = GAME.moment(table.state)
    table.play(0, moves.Take(pouch=0)).play(0, moves.Take(pouch=1)).play(2, moves.Take(pouch=2))
    assert [pouch.held_by for pouch in table.see().pouches[:3]] == [None, 0, 2]
    assert GAME.moment(table.state) == moment


def test_p10_the_pouch_of_a_quiet_device_goes_back_by_itself():
    table = race().begin().play(0, moves.Take(pouch=4), now=100)
    table.play(0, moves.StillHere(), now=110)
    assert table.refusal(1, moves.Take(pouch=4), now=110 + _QUIET_SECONDS) == "pouch_is_held"
    table.play(1, moves.Take(pouch=4), now=111 + _QUIET_SECONDS)
    assert table.see(0).in_hand is None
    assert table.see(0).pouches[4].held_by == 1


def test_p11_a_call_stops_everyone_and_a_second_call_costs_nothing():
    table = race().begin()
    assert table.refusal(0, moves.Open()) == "take_a_pouch_first"
    table.play(1, moves.Take(pouch=table.place_of(right=False))).open(right=True, seat=0)
    assert table.see(2).opening.figure == table.see(2).card
    assert table.refusal(1, moves.Open()) == "too_late"
    assert table.refusal(2, moves.Take(pouch=0)) == "too_late"
    assert not table.see(1).me.out
    assert table.see(1).in_hand is None


def test_p12_a_right_call_keeps_the_card_and_the_next_is_turned():
    table = race().begin()
    before = table.state
    after = table.turn(right=True, seat=1).state
    assert after.players[1].row == (before.card,)
    assert (after.phase, after.card) == ("joining", before.stack[0])
    assert after.in_play == before.in_play
    assert [p.figure for p in after.pouches] != [p.figure for p in before.pouches]


def test_p13_a_wrong_caller_is_out_for_this_card_and_gives_the_signal():
    table = race().begin()
    before = table.state
    table.open(right=False, seat=1)
    assert table.refusal(0, moves.GoOn()) == "not_your_turn"
    after = table.play(1, moves.GoOn()).state
    assert (after.card, table.due) == (before.card, [0, 2])
    assert [p.figure for p in after.pouches] != [p.figure for p in before.pouches]
    assert table.refusal(0, moves.Take(pouch=0)) == "wait_for_go"
    assert table.refusal(1, moves.Take(pouch=0), now=_SIGNAL_SECONDS) == "you_are_out"
    table.play(2, moves.StillHere(), now=_SIGNAL_SECONDS)
    assert table.turn(right=True, seat=2).begin().due == [0, 1, 2]


def test_p14_the_last_player_left_wins_the_card_without_finding_it():
    table = race(swapping=True).begin()
    box = table.state.box
    table.turn(right=False, seat=0).turn(right=False, seat=2)
    assert table.rows == [0, 1, 0]
    assert (table.state.phase, table.state.box) == ("joining", box)


def test_p15_a_race_ends_with_the_stack():
    table = race().find_everything()
    assert table.rows == [8, 0, 0]
    assert [player.has_won for player in table.see().players] == [True, False, False]
    assert sum(race(swapping=True).find_everything().rows) == 10
    assert sum(race(rounds=2).find_everything().rows) == 2


def test_the_signal_also_comes_when_the_last_who_is_awaited_has_gone():
    table = race().play(0, moves.JoinHands()).play(1, moves.JoinHands())
    table.state = GAME.obey(table.content, table.state, orders.Away((2,)), 50)
    assert table.refusal(0, moves.Take(pouch=0), now=51) == "wait_for_go"
    assert table.play(0, moves.Take(pouch=0), now=50 + _SIGNAL_SECONDS).see(0).in_hand


def test_nobody_loses_a_pouch_over_the_teachers_pause():
    table = race().begin().play(0, moves.Take(pouch=4))
    for order, now in ((orders.Hold(), 1), (orders.Hold(held=False), 600)):
        table.state = GAME.obey(table.content, table.state, order, now)
    assert table.refusal(1, moves.Take(pouch=4), now=601) == "pouch_is_held"


def test_an_adult_whose_pet_is_out_can_help_and_skip_every_step():
    table = race().play(0, moves.Skip(), now=-_SIGNAL_SECONDS)
    card = table.state.card
    table.open(right=False, seat=1).play(0, moves.Skip())
    assert table.play(1, moves.Help()).state.taken_away
    after = table.play(1, moves.Skip()).state
    assert (after.phase, table.rows, table.due) == ("joining", [0, 0, 0], [0, 1, 2])
    assert card not in (after.card, *after.stack)
