import random

import pytest

from games.players import PETS
from games.pouch import moves
from games.pouch.game import GAME
from tests.games.pouch.table import STARTER, Table


def test_p06_a_player_feels_any_number_of_pouches_and_opens_one_for_all_to_see():
    table = Table().begin()
    assert table.see(1).card.id == table.state.card
    assert table.refusal(0, moves.Open()) == "take_a_pouch_first"
    assert table.refusal(1, moves.Take(pouch=0)) == "not_your_turn"
    assert table.refusal(0, moves.Take(pouch=8)) == "no_such_pouch"
    assert table.refusal(0, moves.Take(pouch=-1)) == "no_such_pouch"
    for place in (0, 1, 2, 1):
        table.play(0, moves.Take(pouch=place))
    assert [pouch.felt for pouch in table.see().pouches] == [True] * 3 + [False] * 5
    assert [pouch.held_by for pouch in table.see().pouches[:3]] == [None, 0, None]

    inside = table.state.pouches[1].figure
    assert table.play(0, moves.Open()).see(1).opening.figure.id == inside
    assert table.refusal(0, moves.Open()) == "not_now"


def test_p07_a_right_player_keeps_the_card():
    table = Table().begin()
    card = table.state.card
    table.turn(right=True)
    assert table.state.players[0].row == (card,)
    assert card not in (table.state.card, *table.state.stack)
    assert table.due == [1]


@pytest.mark.parametrize("seed", "abcdefgh")
def test_p07_a_missed_card_goes_back_into_the_stack(seed):
    table = Table(seed=seed).begin()
    card = table.state.card
    table.turn(right=False)
    assert card in table.state.stack
    assert (table.rows, table.due) == ([0, 0], [1])


@pytest.mark.parametrize("right", [True, False])
def test_p07_either_way_the_figure_goes_back_and_the_pouches_are_shuffled(right):
    table = Table().begin()
    before = table.state
    after = table.turn(right=right).state
    assert after.in_play == before.in_play
    assert [p.figure for p in after.pouches] != [p.figure for p in before.pouches]
    assert not any(pouch.felt or pouch.held_by is not None for pouch in table.see().pouches)
    assert GAME.moment(after) > GAME.moment(before)


@pytest.mark.parametrize("players", range(1, 7))
def test_p08_everyone_gets_the_same_number_of_turns(players):
    rng = random.Random(players)
    table = Table(pets=PETS[:players])
    if players > 1:
        table.play(0, moves.Youngest(pet=PETS[players // 2]))
    turns = [0] * players
    while table.due:
        turns[table.due[0]] += 1
        table.turn(right=rng.random() < 0.6)
    assert len(set(turns)) == 1
    assert sum(table.rows) >= 8


def test_p08_a_card_drawn_again_can_be_won_and_never_returns_to_the_stack():
    table = Table(pets=PETS[:4], pouches=2).turn(right=True).turn(right=True)
    assert table.state.card in table.state.in_play
    assert table.turn(right=False).state.stack == ()
    assert table.due == [3]
    assert table.turn(right=True).due == []
    assert table.rows == [1, 1, 0, 1]


def test_p08_a_game_can_be_limited_to_whole_rounds():
    table = Table(rounds=2).find_everything()
    assert table.rows == [2, 2]
    assert Table(rounds=20).find_everything().rows == [4, 4]


@pytest.mark.parametrize("players", [1, 2, 6])
def test_p08_little_ones_play_three_rounds(players):
    table = Table(level="little", pets=PETS[:players]).find_everything()
    assert [sorted(player.row) for player in table.state.players] == [table.state.in_play] * players


def test_p15_the_game_ends_with_the_stack_and_the_longest_row_wins():
    table = Table(pouches=3).turn(right=True).turn(right=False).turn(right=True)
    assert GAME.outcome(table.state) is None
    assert not any(player.has_won for player in table.see().players)
    assert table.open(right=True).see().opening.is_last
    table.go_on()
    assert [(len(p.row), p.has_won) for p in table.see().players] == [(2, True), (1, False)]
    assert GAME.outcome(table.state).turns == 4
    assert table.refusal(0, moves.Take(pouch=0)) == "game_over"


def test_p15_a_missed_last_card_keeps_the_game_going():
    table = Table(pouches=2).turn(right=True).open(right=False)
    assert not table.see().opening.is_last
    assert table.go_on().due == [0]


def test_p15_a_tie_shares_the_win():
    assert [player.has_won for player in Table().find_everything().see().players] == [True, True]


def test_p18_a_found_figure_is_swapped_until_the_box_is_empty():
    table = Table(pets=["cat"], pouches=4, swapping=True)
    box = table.state.box
    assert table.turn(right=False).state.box == box

    found = table.state.card
    state = table.turn(right=True).state
    assert found not in state.in_play
    assert box[0] in state.in_play
    assert box[0] in (state.card, *state.stack)

    state = table.find_everything().state
    assert sorted(state.players[0].row) == sorted(STARTER.figure)
    assert (state.box, len(state.pouches)) == ((), 4)


def test_p18_the_new_card_is_slipped_in_anywhere():
    depths = set()
    for seed in range(40):
        table = Table(seed=str(seed), pouches=4, swapping=True)
        new = table.state.box[0]
        state = table.turn(right=True).state
        depths.add((state.card, *state.stack).index(new))
    assert depths == {0, 1, 2, 3}
