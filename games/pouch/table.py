"""What is done with pouches and cards, in turns and in the race alike."""

from collections.abc import Iterable
from dataclasses import replace

from games.chance import Chance
from games.messages import Refused
from games.pouch.options import LEVEL_RULES
from games.pouch.state import Opening, Pouch, Result, Search, State


def filled(figures: Iterable[str], chance: Chance) -> tuple[Pouch, ...]:
    return tuple(Pouch(figure, chance.below(2**48)) for figure in chance.shuffled(figures))


def shuffle(state: State) -> State:
    """Every pouch gets a new place, every figure a new lie, and what was felt is forgotten."""
    pouches = filled(state.in_play, state.chance("shuffle"))
    state = replace(state, pouches=pouches, opening=None, helps=0, taken_away=())
    return state.with_everyone(holding=None, felt=())


def turn_card(state: State) -> State:
    if state.stack:
        card, *stack = state.stack
        awaited = tuple(figure for figure in state.awaited if figure != card)
        return replace(
            state, card=card, stack=tuple(stack), awaited=awaited, card_drawn_again=False
        )
    # It would be dull to look for what one has found already, or for the last card again.
    row = state.players[state.up].row
    figures = state.chance("again").shuffled(state.in_play)
    card = min(figures, key=lambda figure: (row.count(figure), figure == state.card))
    return replace(state, card=card, card_drawn_again=True)


def take(state: State, seat: int, place: int) -> State:
    if not 0 <= place < len(state.pouches) or place in state.taken_away:
        raise Refused("no_such_pouch")
    player = state.players[seat]
    if any(other.holding == place for other in state.players if other is not player):
        raise Refused("pouch_is_held")
    state = replace(state, stopwatch=replace(state.stopwatch, running=True))
    return state.with_player(seat, holding=place, felt=tuple(sorted({*player.felt, place})))


def figure_in_hand(state: State, seat: int) -> str:
    place = state.players[seat].holding
    if place is None:
        raise Refused("take_a_pouch_first")
    return state.pouches[place].figure


def lay_on_card(state: State, seat: int, keeper: int | None) -> State:
    """Everyone stops and sees the figure. The keeper's row grows at once."""
    state = replace(state, up=seat, opening=Opening(figure_in_hand(state, seat), keeper))
    if keeper is not None:
        state = state.with_player(keeper, row=(*state.players[keeper].row, state.card))
    return state.with_everyone(holding=None).entering("shown")


def slip_into_stack(state: State, card: str, *, below_top: bool = False) -> State:
    highest = 1 if below_top and state.stack else 0
    at = highest + state.chance("slip").below(len(state.stack) + 1 - highest)
    return replace(state, stack=(*state.stack[:at], card, *state.stack[at:]))


def swap(state: State) -> State:
    """The card's figure leaves the game, and the next one in the box takes over."""
    if not (state.swapping and state.box):
        return state
    new = state.box[0]
    pouches = tuple(
        replace(pouch, figure=new) if pouch.figure == state.card else pouch
        for pouch in state.pouches
    )
    return slip_into_stack(replace(state, pouches=pouches, box=state.box[1:]), new)


def give_help(state: State) -> State:
    """Each help halves the wrong pouches. The first leaves one, so that a choice remains."""
    holders = {player.holding: seat for seat, player in enumerate(state.players)}
    wrong = [
        place
        for place in state.chance(f"help {state.helps}").shuffled(range(len(state.pouches)))
        if state.pouches[place].figure != state.card and place not in state.taken_away
    ]
    wrong.sort(key=lambda place: place in holders)
    going = wrong[: (len(wrong) + bool(state.helps)) // 2]
    for place in set(going) & set(holders):
        state = state.with_player(holders[place], holding=None)
    return replace(state, helps=state.helps + 1, taken_away=(*state.taken_away, *going))


def noted(state: State, seat: int, result: Result, opened: str | None = None) -> State:
    search = Search(state.card or "", seat, result, state.stopwatch.seconds, opened)
    return replace(state, searches=(*state.searches, search), stopwatch=state.stopwatch.reset())


def judged(state: State, seat: int) -> State:
    """Notes how it went when this seat opens its pouch."""
    figure = figure_in_hand(state, seat)
    if figure != state.card:
        return noted(state, seat, "missed", figure)
    return noted(state, seat, "helped" if state.helps else "alone")


def next_card_or_end(state: State) -> State:
    """Counts the turn, shuffles, and turns the next card over unless that was the last."""
    ends, later = _is_last_turn(state), state.later_in_the_round
    state = replace(
        shuffle(state),
        turns=state.turns + 1,
        rounds_played=state.rounds_played + (not later),
        up=state.up if state.race else (later or state.present)[0],
    )
    if ends:
        return replace(state, card=None, card_drawn_again=False).entering("over")
    return turn_card(state).entering("joining" if state.race else "feeling")


def _is_last_turn(state: State) -> bool:
    """A game ends only with a whole round."""
    if state.later_in_the_round:
        return False
    if state.is_last_round:
        return True
    if state.rounds and state.rounds_played + 1 >= state.rounds:
        return not state.awaited
    return not state.stack and not (state.rounds and LEVEL_RULES[state.level].fixed_rounds)
