"""Starting a game, and who may do what when.

Refusals at the start: `too_few_figures` and `choose_more_figures` (both with `least`), and
`race_needs_two`. In play: `not_your_turn`, `not_now`, `game_over`, `join_hands_first`,
`too_late`, `you_are_out`, `no_such_pouch`, `pouch_is_held`, `take_a_pouch_first`,
`not_in_this_game`.
"""

from dataclasses import replace

from games.chance import Chance
from games.game import Outcome
from games.messages import Refused
from games.pouch import race, table, turns
from games.pouch.content import Pouches
from games.pouch.moves import (
    GoOn,
    JoinHands,
    Move,
    Open,
    Practise,
    PutBack,
    StillHere,
    Take,
    Youngest,
)
from games.pouch.options import LEVEL_RULES, Options
from games.pouch.picking import pick_figures
from games.pouch.state import Player, State


def start(content: Pouches, options: Options, seed: str) -> State:
    if options.race and len(options.pets) < 2:
        raise Refused("race_needs_two")
    figures, box = pick_figures(content, options, Chance(seed, "figures"))
    state = State(
        seed=seed,
        level=options.level,
        race=options.race,
        swapping=options.swapping,
        rounds=options.rounds or LEVEL_RULES[options.level].fixed_rounds,
        phase="practice",
        players=tuple(Player(pet, one_hand=pet in options.one_hand) for pet in options.pets),
        pouches=table.filled(figures, Chance(seed, "pouches")),
        stack=tuple(Chance(seed, "stack").shuffled(figures)),
        box=tuple(box),
    )
    return state if options.practise else _begin(state)


def play(content: Pouches, state: State, seat: int, move: Move, now: float) -> State:
    if state.phase == "over":
        raise Refused("game_over")
    if not 0 <= seat < len(state.players):
        raise Refused("not_your_turn")
    if state.race:
        state = race.hear(state, seat, now)

    match state.phase, move:
        case _, StillHere():
            return state
        case "practice", Practise(figure=figure):
            return _practise(state, figure)
        case "practice", GoOn():
            return _begin(replace(state, practising=None))
        case "youngest", Youngest(pet=pet):
            return _first_turn(state, pet)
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
    if state.phase != "over":
        return []
    most = max(len(player.row) for player in state.players)
    return [seat for seat, player in enumerate(state.players) if len(player.row) == most]


def outcome(state: State) -> Outcome | None:
    return Outcome(won=True, turns=state.turns) if state.phase == "over" else None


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


def _practise(state: State, figure: str) -> State:
    """P3: the practice pouch is none of those on the table, so it gives nothing away."""
    if figure not in state.in_play:
        raise Refused("not_in_this_game")
    return replace(state, practising=table.filled([figure], state.chance(f"try {figure}"))[0])


def _begin(state: State) -> State:
    if state.race:
        return table.turn_card(state).entering("joining")
    if len(state.players) == 1:
        return table.turn_card(state).entering("feeling")
    return state.entering("youngest")


def _first_turn(state: State, pet: str) -> State:
    pets = [player.pet for player in state.players]
    if pet not in pets:
        raise Refused("not_in_this_game")
    first = next(seat for seat, each in enumerate(pets) if each == pet)
    return table.turn_card(replace(state, up=first)).entering("feeling")
