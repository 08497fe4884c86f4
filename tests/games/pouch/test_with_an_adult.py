import pytest

from games.pouch.moves import Help, Open, Pause, Skip, StillHere, Take
from tests.games.pouch.table import STARTER, Table

SIX = list(STARTER.outlines)[2:8]


def results(table):
    return [(search.result, search.seconds) for search in table.state.searches]


@pytest.mark.parametrize("level", ["little", "medium"])
@pytest.mark.parametrize("pouches", [2, 6])
@pytest.mark.parametrize("pets", [["cat"], ["cat", "dog"]])
def test_each_chosen_figure_comes_up_and_no_other(level, pouches, pets):
    table = Table(level=level, pets=pets, chosen=SIX, pouches=pouches)
    table.turn(right=False).turn(right=False)
    while table.due:
        assert len(table.state.pouches) == pouches
        assert set(table.state.in_play) <= set(SIX)
        table.turn(right=True)
    assert {search.figure for search in table.state.searches} == set(SIX)


def test_a_number_of_rounds_holds_even_if_chosen_figures_are_left():
    assert Table(pets=["cat"], chosen=SIX, rounds=2).find_everything().state.turns == 2


@pytest.mark.parametrize("level", ["little", "medium"])
def test_with_no_score_each_card_comes_once_and_nobody_wins(level):
    table = Table(level=level, pets=["cat"], chosen=SIX, pouches=2, score=False).turn(right=True)
    while table.due:
        table.turn(right=False)
    assert sorted(search.figure for search in table.state.searches) == sorted(SIX)
    assert not table.see().me.has_won


@pytest.mark.parametrize(("pouches", "left"), [(2, [2, 1, 1]), (3, [2, 1, 1]), (10, [6, 3, 2, 1])])
def test_help_halves_the_wrong_pouches_and_lasts_for_one_turn(pouches, left):
    table = Table(pets=["cat"], pouches=pouches)
    wrong, right = (table.place_of(right=right) for right in (False, True))
    table.play(0, Take(pouch=wrong))
    for count in left:
        sight = table.play(0, Help()).see()
        assert sum(not pouch.is_away for pouch in sight.pouches) == count
        assert not sight.pouches[right].is_away
        assert (sight.in_hand is None) == (count == 1)
    assert table.refusal(0, Take(pouch=wrong)) == "no_such_pouch"

    sight = table.turn(right=True).see()
    assert not sight.is_helped
    assert not any(pouch.is_away for pouch in sight.pouches)
    table.turn(right=True)
    assert results(table) == [("helped", 0), ("alone", 0)]


def test_a_skipped_card_is_put_aside_and_the_next_player_is_up():
    table = Table().begin()
    card = table.state.card
    table.play(0, Skip())
    assert (table.due, table.rows, results(table)) == ([1], [0, 0], [("skipped", 0)])
    assert card not in (table.state.card, *table.state.stack)


def test_seconds_run_from_the_first_pouch_and_leave_out_pauses_and_a_night_s_sleep():
    table = Table(pets=["cat"])
    wrong = Take(pouch=table.place_of(right=False))
    table.play(0, StillHere(), 990).play(0, wrong, 1000).play(0, Pause(), 1004)
    assert table.play(0, StillHere(), 1024).see().paused
    table.play(0, Pause(paused=False), 1050).play(0, StillHere(), 1070)
    table.play(0, StillHere(), 90_000).play(0, Open(), 90_003).go_on()
    table.play(0, Take(pouch=table.place_of(right=True)), 90_010).play(0, Open(), 90_015)
    assert results(table) == [("missed", 27), ("alone", 5)]
