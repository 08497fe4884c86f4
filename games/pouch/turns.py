"""Taking turns: the calm game (P6 to P8)."""

from dataclasses import replace

from games.pouch import table
from games.pouch.state import Opening, State


def open_pouch(state: State, seat: int) -> State:
    is_right = table.figure_in_hand(state, seat) == state.card
    return table.lay_on_card(state, seat, keeper=seat if is_right else None)


def go_on(state: State, opening: Opening) -> State:
    if opening.keeper is None and state.card and not state.card_drawn_again:
        state = table.slip_into_stack(state, state.card, below_top=True)
    state = table.swap_if_found(state, opening)
    return table.next_card_or_end(replace(state, up=(state.up + 1) % len(state.players)))
