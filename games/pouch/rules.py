"""Who may do what when.

Refusals: `not_your_turn`, `not_now`, `game_over`, `join_hands_first`, `too_late`, `you_are_out`,
`no_such_pouch`, `pouch_is_held`, `take_a_pouch_first`, `not_in_this_game`.
"""

from dataclasses import replace

from games.game import Outcome
from games.messages import Refused
from games.pouch import race, setting_up, table, turns
from games.pouch.content import Pouches
from games.pouch.moves import (
    GoOn,
    Help,
    JoinHands,
    Move,
    Open,
    Pause,
    Practise,
    PutBack,
    Skip,
    StillHere,
    Take,
    Youngest,
)
from games.pouch.state import State


def play(content: Pouches, state: State, seat: int, move: Move, now: float) -> State:
    if state.phase == "over":
        raise Refused("game_over")
    if not 0 <= seat < len(state.players):
        raise Refused("not_your_turn")
    if state.race:
        state = race.hear(state, seat, now)
    state = _timed(state, move, now)

    match state.phase, move:
        case _, StillHere() | Pause():
            return state
        case "practice", Practise(figure=figure):
            return setting_up.practise(state, figure)
        case "practice", GoOn():
            return setting_up.begin(replace(state, practising=None))
        case "youngest", Youngest(pet=pet):
            return setting_up.first_turn(state, pet)
        case "joining", JoinHands():
            return race.join_hands(state, seat)
        case "joining", Take() | Open():
            raise Refused("join_hands_first")
        case "shown", Take() | Open() if state.race:
            raise Refused("too_late")
    if seat not in due(state):
        is_out = state.players[seat].out and state.phase == "feeling"
        raise Refused("you_are_out" if is_out else "not_your_turn")
    return _play_when_due(state, seat, move)


def due(state: State) -> list[int]:
    players = enumerate(state.players)
    match state.phase:
        case "practice" | "youngest":
            return [seat for seat, _ in players]
        case "joining":
            return [seat for seat, player in players if not player.joined]
        case "feeling" if state.race:
            return [seat for seat, player in players if not player.out]
        case "feeling" | "shown":
            return [state.up]
    return []


def winners(state: State) -> list[int]:
    """P15: the seats with the longest row, once the game is over."""
    if state.phase != "over" or not state.score:
        return []
    most = max(len(player.row) for player in state.players)
    return [seat for seat, player in enumerate(state.players) if len(player.row) == most]


def outcome(state: State) -> Outcome | None:
    return Outcome(won=True, turns=state.turns) if state.phase == "over" else None


def _timed(state: State, move: Move, now: float) -> State:
    stopwatch = state.stopwatch.at(now)
    if not isinstance(move, StillHere):
        stopwatch = replace(stopwatch, paused=isinstance(move, Pause) and move.paused)
    return replace(state, stopwatch=stopwatch)


def _play_when_due(state: State, seat: int, move: Move) -> State:
    match state.phase, move:
        case "feeling", Take(pouch=place):
            return (table.take if state.race else turns.take)(state, seat, place)
        case "feeling", PutBack():
            return state.with_player(seat, holding=None)
        case "feeling", Open():
            return race.call(state, seat) if state.race else turns.open_pouch(state, seat)
        case "feeling", Help() if not state.race:
            return turns.give_help(state)
        case "feeling", Skip() if not state.race:
            return turns.skip(state)
        case "shown", GoOn() if state.opening:
            return (race.go_on if state.race else turns.go_on)(state, state.opening)
    raise Refused("not_now")
