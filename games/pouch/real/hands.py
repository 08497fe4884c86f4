"""Each hand apart: when one hand has tried every thing, the other tries them all again."""

from dataclasses import replace

from games.pouch import setting_up
from games.pouch.real.options import Hand
from games.pouch.real.state import State

_OTHER: dict[Hand, Hand] = {"left": "right", "right": "left"}


def other_hand_is_due(state: State) -> bool:
    is_first = state.hand is not None and state.changed_hands_at is None
    return is_first and not state.table.is_last_round


def change_hands(state: State) -> State:
    """The things stay where they are. Those that were swapped out come in again."""
    table, tried = state.table, dict.fromkeys(search.figure for search in state.searches)
    table = replace(
        table,
        stack=tuple(table.chance("other hand").shuffled(table.in_play)),
        box=tuple(figure for figure in tried if figure not in table.in_play),
    )
    return replace(
        state,
        table=setting_up.begin(table),
        chore="other_hand",
        hand=state.hand and _OTHER[state.hand],
        changed_hands_at=len(state.searches),
    )


def hands_of_searches(state: State) -> tuple[Hand, ...]:
    """Empty unless each hand plays apart."""
    if state.hand is None:
        return ()
    first = state.changed_hands_at or 0
    return (_OTHER[state.hand],) * first + (state.hand,) * (len(state.searches) - first)
