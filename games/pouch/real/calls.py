"""A thing is named or called for, pulled out and judged. Only the players can see it."""

from dataclasses import replace

from games.messages import Refused
from games.players import Pet
from games.pouch import race, turns
from games.pouch.real.state import Quality, State


def call(state: State, pet: Pet) -> State:
    players = state.table.players
    seat = next((seat for seat, player in enumerate(players) if player.pet == pet), None)
    if seat is None:
        raise Refused("not_in_this_game")
    if players[seat].out or players[seat].away:
        raise Refused("you_are_out")
    return replace(state, caller=seat)


def describe(state: State, quality: Quality | None) -> State:
    """No answer is wrong: the screen doesn't know what the hand holds."""
    if quality not in (None, *(state.question or ())):
        raise Refused("not_now")
    return replace(state, told=(*state.told, quality))


def guess(state: State, figure: str) -> State:
    """The named thing's card changes places with the one that lay ready."""
    table = state.table
    if figure not in state.hidden or table.card is None:
        raise Refused("not_in_this_game")
    stack = tuple(table.card if card == figure else card for card in table.stack)
    return replace(state, table=replace(table, card=figure, stack=stack), caller=table.up)


def judge(state: State, *, matches: bool) -> State:
    """Opens the card's stand-in, or any other."""
    table = state.table
    seat = table.up if state.caller is None else state.caller
    place = next(at for at, p in enumerate(table.pouches) if (p.figure == table.card) == matches)
    opened = (race.call if table.race else turns.open_pouch)(
        table.with_player(seat, holding=place), seat
    )
    state = replace(state, table=opened)
    return state if matches else _with_opened(state, None)


def came_out(state: State, figure: str) -> State:
    """A second tap on the same thing takes it back."""
    if figure not in mistakable(state):
        raise Refused("not_in_this_game")
    return _with_opened(state, None if state.searches[-1].opened == figure else figure)


def mistakable(state: State) -> list[str]:
    """What may have come out, after a miss."""
    opening, card = state.table.opening, state.table.card
    if opening is None or opening.figure == card:
        return []
    return [figure for figure in state.hidden if figure != card]


def _with_opened(state: State, figure: str | None) -> State:
    *earlier, last = state.searches
    searches = (*earlier, replace(last, opened=figure))
    return replace(state, table=replace(state.table, searches=searches))
