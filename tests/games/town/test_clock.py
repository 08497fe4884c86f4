"""The day, by turns or in real time, the pause, and the end (T19, T20)."""

import pytest

from games.town import moves
from games.town.game import GAME
from tests.games.town.table import Table
from tests.games.town.towns import sound

DAY = 24 * 60 * 60
#: Ten hours in ten minutes: a second is a minute of the game.
QUICK = sound({"rules/real_minutes": 10, "owner": "ada"})


@pytest.mark.parametrize(("minutes", "turns"), [(20, 30), (45, 14)])
def test_t19_the_day_runs_from_eight_and_the_game_is_lost_at_six(minutes, turns):
    table = Table(sound({"rules/minutes_a_turn": minutes}))
    for turn in range(turns):
        assert (table.sight.minutes, table.sight.ending) == (8 * 60 + turn * minutes, None)
        table.wait()
    assert (table.sight.minutes, table.sight.ending) == (18 * 60, "dark")
    assert (GAME.outcome(table.state).won, GAME.due(table.state)) == (False, [])


def test_t19_the_thirtieth_turn_can_still_win():
    table = Table(QUICK)
    for _ in range(29):
        table.wait()
    assert table.guess("ada").sight.ending == "won"


def test_t19_with_no_clock_it_never_gets_dark():
    table = Table(clock=False)
    for _ in range(40):
        table.wait()
    assert (table.sight.minutes, table.sight.ending) == (None, None)


def test_t19_by_turns_waiting_takes_no_time():
    table = Table().play(moves.Tick(), now=0).play(moves.Tick(), now=3 * DAY)
    assert table.sight.minutes == 8 * 60


def ticking(table, *times):
    for now in times:
        table.play(moves.Tick(), now=now, seat=1)
    return table.sight.minutes - 8 * 60


def test_t19_in_real_time_the_clock_follows_the_seconds_and_not_the_turns():
    table = Table(QUICK, real_time=True).wait().wait()
    assert ticking(table, 0) == 0
    assert ticking(table, 30, 45) == 45
    assert table.roll(2, now=50).sight.minutes == 8 * 60 + 50


def test_t19_in_real_time_the_dark_comes_by_itself_and_a_late_move_is_not_made():
    table = Table(QUICK, real_time=True)
    assert ticking(table, *range(0, 600, 30)) == 570
    assert table.after(moves.Tick(), now=600).radio.ending == "dark"
    late = table.after(moves.Roll(), now=601)
    assert (late.phase, late.board.faces) == ("over", [])


def test_t19_in_real_time_the_day_waits_until_the_children_are_placed():
    table = Table(QUICK, real_time=True, place_children=True)
    for now in range(0, 350, 50):
        table.play(moves.Place(min(table.sight.lit_houses)), now=now)
    assert (table.sight.phase, ticking(table, 350)) == ("roll", 0)


def test_t19_in_real_time_the_fairys_turn_takes_no_time():
    assert ticking(Table(QUICK, real_time=True).wait("fairy_turn"), 0, 50) == 0


def test_t19_a_clock_that_is_set_back_takes_no_time_away():
    assert ticking(Table(QUICK, real_time=True), 100, 130, 10) == 30


def test_t19_any_player_can_pause_and_the_game_is_taken_up_days_later():
    table = Table(QUICK, real_time=True).roll(3).play(moves.Pause(), seat=1, now=10)
    assert table.refusal(moves.Go("hall"), now=20).code == "paused"
    assert ticking(table, 30, 60) == 10
    table.state = GAME.state.validate_json(GAME.state.dump_json(table.state))
    table.play(moves.Pause(paused=False), now=3 * DAY).play(moves.Go("hall"), now=3 * DAY + 5)
    assert (table.sight.minutes, table.sight.phase) == (8 * 60 + 15, "act")


def test_t19_a_game_that_is_left_without_a_pause_loses_one_real_minute_at_most():
    assert ticking(Table(QUICK, real_time=True), 0, 3 * DAY) == 60


def _win(table):
    table.wait().guess("ada")


def _wait_for_the_dark(table):
    table.radio.minutes = 17 * 60 + 50
    table.wait()


def _spend_the_last_toy(table):
    table.radio.toys_left = 1
    table.stand(bo="hall").guess("bo")


@pytest.mark.parametrize(
    ("finish", "ending", "minutes"),
    [(_win, "won", 500), (_wait_for_the_dark, "dark", 1080), (_spend_the_last_toy, "no_toys", 480)],
)
def test_t20_won_or_lost_the_radio_tells_the_owner_and_the_time(finish, ending, minutes):
    table = Table(QUICK)
    assert table.sight.owner is None
    finish(table)
    assert table.heard[-3:] == [ending, "owner_was", "time_is"]
    assert table.line("owner_was")["owner"] == table.sight.owner == "ada"
    assert table.line("time_is")["minutes"] == minutes


def test_t20_with_no_clock_there_is_no_time_to_tell():
    assert Table(QUICK, clock=False).guess("ada").heard == ["found", "won", "owner_was"]
