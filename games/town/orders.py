"""How a game of Lost Pets obeys the room and the teacher."""

from games import orders
from games.messages import Refused
from games.town import rules
from games.town.content import Town
from games.town.radio import orders as radio_orders
from games.town.state import State


def obey(town: Town, before: State, order: orders.Order, now: float) -> State:
    if before.phase == "over":
        return orders.when_over(before, order)
    game = before.copy()
    if isinstance(order, orders.GiveHint) and game.phase == "earn":
        rules.skip(town, game)
        game.phase = "over" if game.radio.ending else game.phase
        return game
    heard = len(game.radio.said)
    if isinstance(order, orders.GiveHint):
        _make_ready_for_a_hint(game)
    playing = len(game.board.pets) - len(game.away)
    radio_orders.obey(town, game.radio, order, now, playing=playing)
    match order:
        case orders.Join():
            game.board.pets.append(str(town.hall))
        case orders.Away(seats):
            _without(town, game, seats)
    if game == before:
        return before
    game.fresh = heard
    rules.follow_the_radio(game, heard)
    if game.radio.ending:
        game.phase = "over"
    return game


def _make_ready_for_a_hint(game: State) -> None:
    if game.phase == "place":
        raise Refused("no_hint_now")  # The secrets are dealt once the children stand.
    if game.phase == "toy":
        # The hint may rule out the child who was about to be asked.
        game.phase = "act"
        game.moment += 1


def _without(town: Town, game: State, away: tuple[int, ...]) -> None:
    seats = range(len(game.board.pets))
    if all(seat in away for seat in seats):
        return
    game.away = tuple(seat for seat in seats if seat in away)
    if game.up not in away:
        return
    if game.phase == "place":
        game.up = rules.next_seat(game)
    elif game.phase == "earn":
        game.up = rules.next_seat(game)
        game.moment += 1
    else:
        rules.skip(town, game)
