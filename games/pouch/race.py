"""The race: everyone hunts for the same card at once (P9 to P14)."""

from games.pouch import table
from games.pouch.state import Opening, State

QUIET_SECONDS = 15


def hear(state: State, seat: int, now: float) -> State:
    """P10: notes that this device is alive, and puts back the pouches of those that aren't."""
    state = state.with_player(seat, heard_at=now)
    for other, player in enumerate(state.players):
        if player.holding is not None and now - player.heard_at > QUIET_SECONDS:
            state = state.with_player(other, holding=None)
    return state


def join_hands(state: State, seat: int) -> State:
    state = state.with_player(seat, joined=True)
    if all(player.joined for player in state.players):
        return state.with_everyone(joined=False).entering("feeling")
    return state


def call(state: State, seat: int) -> State:
    if table.figure_in_hand(state, seat) == state.card:
        return table.lay_on_card(state, seat, keeper=seat)
    state = state.with_player(seat, out=True)
    left = [other for other, player in enumerate(state.players) if not player.out]
    return table.lay_on_card(state, seat, keeper=left[0] if len(left) == 1 else None)


def go_on(state: State, opening: Opening) -> State:
    if opening.keeper is None:
        return table.shuffle(state).entering("feeling")
    if opening.figure == state.card:
        state = table.swap(state)
    return table.next_card_or_end(state.with_everyone(out=False))
