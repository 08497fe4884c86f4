"""How a game of Feel & Find obeys the room and the teacher."""

from collections.abc import Iterator
from dataclasses import replace

from games import orders
from games.messages import Refused
from games.players import PETS
from games.pouch import race, table, turns
from games.pouch.content import Pouches
from games.pouch.state import News, Player, State


def obey(_content: Pouches, state: State, order: orders.Order, now: float) -> State:
    if state.phase == "over":
        return orders.when_over(state, order)
    after = race.signalled(state, _obeyed(state, order, now), now)
    news = () if after == state else tuple(_news(state, after, order))
    return replace(after, news=news) if news else after


def _news(before: State, state: State, order: orders.Order) -> Iterator[News]:
    match order:
        case orders.Join():
            yield News("joined", len(before.players))
        case orders.Away():
            for seat, (was, player) in enumerate(zip(before.players, state.players, strict=True)):
                if was.away != player.away:
                    yield News("away" if player.away else "back", seat)
        case orders.GiveHint() | orders.MoreTime() | orders.LastRound():
            yield News(order.order)


def _obeyed(state: State, order: orders.Order, now: float) -> State:
    match order:
        case orders.Join(pet):
            orders.check_join([player.pet for player in state.players], pet, most=len(PETS))
            return replace(state, players=(*state.players, Player(pet, heard_at=now)))
        case orders.Away(seats):
            return _without(state, seats)
        case orders.Hold(held):
            # No device is heard during a pause, and none loses its pouch for that.
            state = state.with_everyone(heard_at=now) if state.race else state
            return replace(state, stopwatch=replace(state.stopwatch.at(now), paused=held))
        case orders.GiveHint() if state.phase == "feeling":
            return table.give_help(state)
        case orders.GiveHint():
            raise Refused("no_hint_now")
        case orders.MoreTime() if state.is_last_round or not state.rounds:
            return replace(state, is_last_round=False)
        case orders.MoreTime():
            return replace(state, rounds=(state.rounds or 0) + 1)
        case orders.LastRound():
            return replace(state, is_last_round=True)


def _without(state: State, away: tuple[int, ...]) -> State:
    seats = range(len(state.players))
    if all(seat in away for seat in seats):
        return state
    for seat in seats:
        state = state.with_player(seat, away=seat in away)
        if seat in away:
            state = state.with_player(seat, holding=None)
    match state.phase:
        case "joining":
            return race.signal_if_ready(state)
        case "feeling" if state.race:
            return race.with_a_hunter(state)
        case "feeling" if state.up in away:
            return turns.hand_on(state)
        case "shown" if state.up in away and state.opening:
            return (race.go_on if state.race else turns.go_on)(state, state.opening)
    return state
