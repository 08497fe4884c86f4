"""The race: everyone hunts for the same card at once."""

from dataclasses import replace

from games.pouch import table
from games.pouch.state import Opening, State

_QUIET_SECONDS = 15
#: From ready to go.
_SIGNAL_SECONDS = 2


def hear(state: State, seat: int, now: float) -> State:
    """Notes that this device is alive, and puts back the pouches of those that aren't."""
    state = state.with_player(seat, heard_at=now)
    for other, player in enumerate(state.players):
        if player.holding is not None and now - player.heard_at > _QUIET_SECONDS:
            state = state.with_player(other, holding=None)
    return replace(state, go_at=0) if now >= state.go_at else state


def signalled(before: State, state: State, now: float) -> State:
    """Each hunt begins with ready, steady, go."""
    if not state.race or state.moment == before.moment:
        return state
    return replace(state, go_at=now + _SIGNAL_SECONDS if state.phase == "feeling" else 0)


def join_hands(state: State, seat: int) -> State:
    return signal_if_ready(state.with_player(seat, joined=True))


def signal_if_ready(state: State) -> State:
    is_ready = all(state.players[seat].joined for seat in state.present)
    return signal(state) if is_ready else state


def signal(state: State) -> State:
    return state.with_everyone(joined=False).entering("feeling")


def _hunters(state: State) -> list[int]:
    return [seat for seat in state.present if not state.players[seat].out]


def call(state: State, seat: int) -> State:
    state = table.judged(state, seat)
    if table.figure_in_hand(state, seat) == state.card:
        return table.lay_on_card(state, seat, keeper=seat)
    state = state.with_player(seat, out=True)
    left = _hunters(state)
    return table.lay_on_card(state, seat, keeper=left[0] if len(left) == 1 else None)


def go_on(state: State, opening: Opening) -> State:
    if opening.keeper is None:
        return with_a_hunter(table.shuffle(state).entering("feeling"))
    if opening.figure == state.card:
        state = table.swap(state)
    return table.next_card_or_end(state.with_everyone(out=False))


def skip(state: State) -> State:
    """An adult puts the card aside, and nobody gets it."""
    state = table.noted(state, _hunters(state)[0], "skipped")
    return table.next_card_or_end(table.swap(state).with_everyone(out=False))


def with_a_hunter(state: State) -> State:
    """If only those who are away could still find the card, everyone is in again."""
    return state if _hunters(state) else state.with_everyone(out=False)
