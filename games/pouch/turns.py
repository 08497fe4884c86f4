"""Taking turns: the calm game (P6 to P8), and what an adult can do in it."""

from dataclasses import replace

from games.pouch import table
from games.pouch.state import Opening, Result, Search, State


def take(state: State, seat: int, place: int) -> State:
    return replace(table.take(state, seat, place), stopwatch=replace(state.stopwatch, running=True))


def open_pouch(state: State, seat: int) -> State:
    if table.figure_in_hand(state, seat) != state.card:
        return table.lay_on_card(_noted(state, "missed"), seat, keeper=None)
    return table.lay_on_card(_noted(state, "helped" if state.helps else "alone"), seat, keeper=seat)


def go_on(state: State, opening: Opening) -> State:
    if opening.keeper is not None or not state.score:
        state = table.swap(state)
    elif state.card and not state.card_drawn_again:
        state = table.slip_into_stack(state, state.card, below_top=True)
    return _next_player(state)


def skip(state: State) -> State:
    return _next_player(table.swap(_noted(state, "skipped")))


def give_help(state: State) -> State:
    """Each help halves the wrong pouches. The first leaves one, so that a choice remains."""
    held = state.players[state.up].holding
    wrong = [
        place
        for place in state.chance(f"help {state.helps}").shuffled(range(len(state.pouches)))
        if state.pouches[place].figure != state.card and place not in state.taken_away
    ]
    wrong.sort(key=lambda place: place == held)
    going = wrong[: (len(wrong) + bool(state.helps)) // 2]
    if held in going:
        state = state.with_player(state.up, holding=None)
    return replace(state, helps=state.helps + 1, taken_away=(*state.taken_away, *going))


def _noted(state: State, result: Result) -> State:
    search = Search(state.card or "", state.up, result, state.stopwatch.seconds)
    return replace(state, searches=(*state.searches, search), stopwatch=state.stopwatch.reset())


def _next_player(state: State) -> State:
    up = (state.up + 1) % len(state.players)
    return table.next_card_or_end(replace(state, up=up, helps=0, taken_away=()))
