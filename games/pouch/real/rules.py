"""What a tap does at each step. All that concerns cards, turns and score is left to the table.

Refusals: `not_now`, `game_over`, `not_in_this_game`, `you_are_out`, `two_things_stay`.
"""

from dataclasses import replace

from games.messages import Refused
from games.orders import Join, Order
from games.pouch import race, setting_up, turns
from games.pouch.content import Pouches
from games.pouch.game import GAME as ON_A_SCREEN
from games.pouch.moves import GoOn, Help, Pause, Practise, Skip, StillHere, Youngest
from games.pouch.real import calls, gathering, hands
from games.pouch.real.moves import Call, CameOut, Describe, Guess, Judge, LeaveOut, Missing, Move
from games.pouch.real.state import State
from games.pouch.table import give_help

#: The steps in which a hand is at a pouch or in the bag.
_FEELING = ("finding", "hunting", "describing", "naming")
#: Long enough for the child who tapped to join hands again.
_SECONDS_TO_SIGNAL = 3.5


def play(content: Pouches, state: State, _seat: int, move: Move, now: float) -> State:
    if state.step == "over":
        raise Refused("game_over")
    # Like any move, a tap ends a pause.
    timing = move if isinstance(move, StillHere | Pause) else Pause(paused=False)
    state = replace(state, table=ON_A_SCREEN.play(content, state.table, 0, timing, now))
    if timing is move:
        return state
    after = _settled(state, _played(replace(state, table=replace(state.table, news=())), move))
    if after.step == "hunting" != state.step:
        after = replace(after, table=replace(after.table, go_at=now + _SECONDS_TO_SIGNAL))
    is_new_step = not isinstance(move, Practise | CameOut | Help)
    return replace(after, own_steps=after.own_steps + is_new_step)


def obey(content: Pouches, state: State, order: Order, now: float) -> State:
    if isinstance(order, Join) and state.hand:
        raise Refused("table_is_full")
    table = ON_A_SCREEN.obey(content, state.table, order, now)
    return _settled(state, replace(state, table=table))


def skip(state: State) -> Move | None:
    """What an adult's "skip" does now."""
    if state.step in (*_FEELING, "called"):
        return Skip()
    return None if state.step in ("youngest", "over") else GoOn()


def keeps_the_thing(state: State) -> bool:
    """Whether what has come out stays out."""
    if state.step != "shown" or calls.mistakable(state):
        return False
    return state.table.card in _gone_on(state).coming_out


def ends_with_this_turn(state: State) -> bool:
    return state.step == "shown" and _settled(state, _gone_on(state)).step == "over"


def _played(state: State, move: Move) -> State:
    table = state.table
    match state.step, move:
        case "gather", Missing():
            return replace(state, chore="missing")
        case "missing", LeaveOut(figure=figure):
            return gathering.leave_out(state, figure)
        case "practice", Practise(figure=figure):
            table = replace(setting_up.practise(table, figure), practising=None)
            return replace(state, table=table, practising=figure)
        case "youngest", Youngest(pet=pet):
            return replace(state, table=setting_up.first_turn(table, pet))
        case "hunting", Call(pet=pet):
            return calls.call(state, pet)
        case "describing", Describe(quality=quality):
            return calls.describe(state, quality)
        case "naming", Guess(figure=figure):
            return calls.guess(state, figure)
        case "finding" | "called", Judge(matches=matches):
            return calls.judge(state, matches=matches)
        case "shown", CameOut(figure=figure):
            return calls.came_out(state, figure)
        case step, Help() if step in _FEELING:
            return replace(state, table=give_help(table))
        case _, Skip() if skip(state) == move:
            return replace(state, table=(race.skip if table.race else turns.skip)(table))
        case _, GoOn():
            return _gone_on(state)
    raise Refused("not_now")


def _gone_on(state: State) -> State:
    table = state.table
    match state.step:
        case "gather" | "missing":
            return gathering.finish(state)
        case "swap":
            staying = [figure for figure in state.hidden if figure in state.to_hide]
            return replace(state, hidden=(*staying, *state.going_in), chore=None)
        case "other_hand":
            return replace(state, chore=None)
        case "practice":
            table = setting_up.begin(table)
        case "joining":
            table = race.signal(table)
        case "describing":
            return calls.describe(state, None)
        case "shown" if table.opening and table.race:
            table = race.go_on(table, table.opening)
        case "shown" if table.opening:
            # A wrongly named thing is still in the bag, so its card stays even with no score.
            scored = replace(table, score=table.score or state.way == "describe")
            table = replace(turns.go_on(scored, table.opening), score=table.score)
        case _:
            raise Refused("not_now")
    return replace(state, table=table, practising=None)


def _settled(before: State, state: State) -> State:
    """Brings the real things into line with the table, after a move or an order."""
    if state.table.moment != before.table.moment:
        state = replace(state, caller=None, told=state.told if state.table.opening else ())
    if before.step == "shown" != state.step and keeps_the_thing(before):
        state = replace(state, hidden=tuple(f for f in state.hidden if f != before.table.card))
    if state.table.phase == "over":
        is_due = hands.other_hand_is_due(state) and state.searches
        state = hands.change_hands(state) if is_due else replace(state, chore=None)
    elif state.step in (*_FEELING, "joining", "swap"):
        state = replace(state, chore="swap" if state.going_in or state.coming_out else None)
    stopwatch = replace(state.table.stopwatch, running=state.step in _FEELING)
    return replace(state, table=replace(state.table, stopwatch=stopwatch))
