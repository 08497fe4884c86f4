"""Who may do what when.

Refusals: `not_your_turn`, `not_now`, `game_over`, `join_hands_first`, `wait_for_go`, `too_late`,
`you_are_out`, `no_such_pouch`, `pouch_is_held`, `take_a_pouch_first`, `not_in_this_game`.
"""

from dataclasses import replace
from itertools import takewhile

from games.game import Outcome, Progress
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
    if isinstance(move, StillHere | Pause):
        return state
    return race.signalled(state, _played(replace(state, news=()), seat, move), now)


def _played(state: State, seat: int, move: Move) -> State:
    match state.phase, move:
        # An adult's moves come from her device, whether or not its pet is due.
        case "feeling", Help():
            return table.give_help(state)
        case "feeling", Skip():
            return (race.skip if state.race else turns.skip)(state)
        case "joining", Skip():
            return race.signal(state)
        case "shown", Skip():
            return _play_when_due(state, state.up, GoOn())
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
        case "feeling", Take() if state.go_at:
            raise Refused("wait_for_go")
        case "shown", Take() | Open() if state.race:
            raise Refused("too_late")
    if seat not in due(state):
        is_out = state.players[seat].out and state.phase == "feeling"
        raise Refused("you_are_out" if is_out else "not_your_turn")
    return _play_when_due(state, seat, move)


def due(state: State) -> list[int]:
    players = [(seat, player) for seat, player in enumerate(state.players) if not player.away]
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


def skip(state: State) -> Move | None:
    """The move with which an adult passes over whoever is due."""
    match state.phase:
        case "youngest":
            return Youngest(pet=state.players[state.present[0]].pet)
        case "joining" | "feeling":
            return Skip()
        case "practice" | "shown":
            return GoOn()
    return None


def winners(state: State) -> list[int]:
    """The seats with the longest row, once the game is over."""
    if state.phase != "over" or not state.score:
        return []
    most = max(len(player.row) for player in state.players)
    return [seat for seat, player in enumerate(state.players) if len(player.row) == most]


def outcome(state: State) -> Outcome | None:
    return Outcome(won=True, turns=state.turns) if state.phase == "over" else None


def progress(_content: Pouches, state: State) -> Progress:
    if state.rounds:
        done, left = state.rounds_played, max(1, state.rounds - state.rounds_played)
    else:
        done = sum(len(player.row) for player in state.players) if state.score else state.turns
        in_play = state.card and not (state.card_drawn_again or state.opening)
        left = max(1, len(state.stack) + bool(in_play) + len(state.box) * state.swapping)
    in_vain = takewhile(lambda each: each.result in ("missed", "skipped"), reversed(state.searches))
    of = done if state.phase == "over" else done + left
    stalled = len(list(in_vain))
    return Progress(
        done, of, stalled, state.is_last_round, unit="rounds" if state.rounds else "cards"
    )


def _timed(state: State, move: Move, now: float) -> State:
    stopwatch = state.stopwatch.at(now)
    if not isinstance(move, StillHere):
        stopwatch = replace(stopwatch, paused=isinstance(move, Pause) and move.paused)
    return replace(state, stopwatch=stopwatch)


def _play_when_due(state: State, seat: int, move: Move) -> State:
    match state.phase, move:
        case "feeling", Take(pouch=place):
            return table.take(state, seat, place)
        case "feeling", PutBack():
            return state.with_player(seat, holding=None)
        case "feeling", Open():
            return race.call(state, seat) if state.race else turns.open_pouch(state, seat)
        case "shown", GoOn() if state.opening:
            return (race.go_on if state.race else turns.go_on)(state, state.opening)
    raise Refused("not_now")
