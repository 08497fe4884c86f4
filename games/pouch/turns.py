"""Taking turns: the calm game, and what an adult can do in it."""

from dataclasses import replace

from games.pouch import table
from games.pouch.state import Opening, State


def open_pouch(state: State, seat: int) -> State:
    is_right = table.figure_in_hand(state, seat) == state.card
    return table.lay_on_card(table.judged(state, seat), seat, keeper=seat if is_right else None)


def go_on(state: State, opening: Opening) -> State:
    if opening.keeper is not None or not state.score:
        state = table.swap(state)
    elif state.card and not state.card_drawn_again:
        state = table.slip_into_stack(state, state.card, below_top=True)
    return table.next_card_or_end(state)


def skip(state: State) -> State:
    return table.next_card_or_end(table.swap(table.noted(state, state.up, "skipped")))


def hand_on(state: State) -> State:
    """The player who is up has gone, and the next one looks for the same card."""
    if state.card and not state.card_drawn_again:
        state = replace(state, stack=(state.card, *state.stack))
    return table.next_card_or_end(replace(state, stopwatch=state.stopwatch.reset()))
