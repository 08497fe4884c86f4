"""How a riddle obeys the room and the teacher. It has no clock to hold."""

from dataclasses import replace

from games import orders
from games.messages import Refused
from games.town.content import Town
from games.town.riddle_game import hinting, turns
from games.town.riddle_game.options import MAX_PETS
from games.town.riddle_game.state import State


def obey(town: Town, before: State, order: orders.Order, _now: float) -> State:
    if before.phase == "over":
        return orders.when_over(before, order)
    game = before.afresh()
    match order:
        case orders.Join(pet):
            orders.check_join(game.options.pets, pet, most=MAX_PETS)
            game.options = game.options.model_copy(update={"pets": [*game.options.pets, pet]})
            game.say("pet_joins", pet=pet)
        case orders.Away(seats):
            _without(game, seats)
        case orders.GiveHint():
            _help(town, game)
        case orders.MoreTime() if game.turns_left is not None:
            game.turns_left = None
            game.say("more_time")
        case orders.LastRound() if game.turns_left is None:
            game.turns_left = len(game.options.pets) - len(game.away)
            game.say("last_round")
            if game.phase == "wait":
                game.phase = "listen"
    return before if replace(game, said=before.said) == before else game


def _without(game: State, away: tuple[int, ...]) -> None:
    seats = range(len(game.options.pets))
    if all(seat in away for seat in seats):
        return
    game.away = tuple(seat for seat in seats if seat in away)
    if game.up in away:
        game.moment += 1
        turns.next_pet(game)


def _help(town: Town, game: State) -> None:
    """Players who are stuck on the cards are shown them first. Then comes the next hint."""
    game.moment += 1
    game.is_guessing = False
    # A hint that the teacher releases comes whenever she says.
    is_hers = game.options.source == "release" and hinting.hints_to_come(town, game)
    if game.to_turn and not (game.shows_missed or is_hers):
        game.shows_missed = True
        game.say("riddle_missed")
        return
    was_turning = game.phase == "turn"
    if was_turning:
        turns.end_turn(town, game)
    if game.phase not in ("name", "over"):
        hinting.give_hint(town, game)
    elif not was_turning:
        raise Refused("no_hint_now")
