"""What is done with pouches and cards, in turns and in the race alike."""

from collections.abc import Iterable
from dataclasses import replace

from games.chance import Chance
from games.messages import Refused
from games.pouch.options import LEVEL_RULES
from games.pouch.state import Opening, Pouch, State


def filled(figures: Iterable[str], chance: Chance) -> tuple[Pouch, ...]:
    return tuple(Pouch(figure, chance.below(2**48)) for figure in chance.shuffled(figures))


def shuffle(state: State) -> State:
    """P5: every pouch gets a new place, every figure a new lie, and what was felt is forgotten."""
    pouches = filled(state.in_play, state.chance("shuffle"))
    return replace(state, pouches=pouches, opening=None).with_everyone(holding=None, felt=())


def turn_card(state: State) -> State:
    if state.stack:
        card, *stack = state.stack
        awaited = tuple(figure for figure in state.awaited if figure != card)
        return replace(
            state, card=card, stack=tuple(stack), awaited=awaited, card_drawn_again=False
        )
    # P8. It would be dull to look for what one has found already, or for the last card again.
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
    """P18: the card's figure leaves the game, and the next one in the box takes over."""
    if not (state.swapping and state.box):
        return state
    new = state.box[0]
    pouches = tuple(
        replace(pouch, figure=new) if pouch.figure == state.card else pouch
        for pouch in state.pouches
    )
    return slip_into_stack(replace(state, pouches=pouches, box=state.box[1:]), new)


def next_card_or_end(state: State) -> State:
    """Counts the turn, shuffles, and turns the next card over unless that was the last."""
    ends = is_last_turn(state)
    state = shuffle(replace(state, turns=state.turns + 1))
    if ends:
        return replace(state, card=None, card_drawn_again=False).entering("over")
    return turn_card(state).entering("joining" if state.race else "feeling")


def is_last_turn(state: State) -> bool:
    """P8 and P15: a game ends only with a whole round. In the race each card is a round."""
    rounds, more = divmod(state.turns + 1, 1 if state.race else len(state.players))
    if more:
        return False
    if state.rounds and rounds >= state.rounds:
        return not state.awaited
    return not state.stack and not (state.rounds and LEVEL_RULES[state.level].fixed_rounds)
