"""How a pair obeys the room and the teacher."""

from dataclasses import replace

from games import orders
from games.chance import Chance
from games.messages import Refused
from games.town.content import Town
from games.town.pairs import rounds
from games.town.pairs.options import PLAYERS
from games.town.pairs.state import State


def obey(_town: Town, before: State, order: orders.Order, _now: float) -> State:
    if before.phase == "over":
        return orders.when_over(before, order)
    game = before.afresh()
    match order:
        case orders.Join(pet):
            orders.check_join(game.options.pets, pet, most=PLAYERS)
        case orders.Away(seats):
            _without(game, seats)
        case orders.Hold(held=True) if game.phase == "show":
            # After a pause, both children look at the screen.
            game.enter("away")
        case orders.GiveHint():
            _help(game)
        case orders.MoreTime():
            game.rounds += 0 if game.is_last_round else PLAYERS
            game.is_last_round = False
            game.say("more_time")
        case orders.LastRound() if not game.is_last_round:
            game.is_last_round = True
            game.say("pairs_last_round")
            rounds.end_if_all_have_asked(game)
    return before if replace(game, said=before.said) == before else game


def _without(game: State, away: tuple[int, ...]) -> None:
    seats = tuple(seat for seat in range(PLAYERS) if seat in away)
    if len(seats) == PLAYERS:
        return
    game.away = seats
    if game.phase in ("away", "show") and game.keeper in seats:
        game.enter("ask")


def _help(game: State) -> None:
    """Half of the wrong cards turn. If the owner was turned, it comes back among others."""
    if game.phase != "ask":
        raise Refused("no_hint_now")
    chance = Chance(game.seed, "help", game.moment)
    if game.secret in game.turned:
        others = [each for each in game.turned if each != game.secret and each not in game.named]
        back = {game.secret, *chance.shuffled(others)[:2]}
        game.turned = tuple(child for child in game.turned if child not in back)
        game.say("pairs_help_back")
    elif wrong := [child for child in game.face_up if child != game.secret]:
        out = set(chance.shuffled(wrong)[len(wrong) // 2 :])
        game.turned += tuple(child for child in wrong if child in out)
        game.say("pairs_help")
    else:
        raise Refused("no_hint_now")
    game.enter("ask")
