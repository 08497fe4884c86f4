"""A turn is one hint and its cards. Then the next pet is up."""

from games.town.content import Town
from games.town.riddle_game.hinting import await_hint
from games.town.riddle_game.state import State


def end_turn(town: Town, game: State) -> None:
    """Any card that is still to be turned, the radio turns."""
    game.turned += tuple(game.to_turn)
    game.turns += 1
    game.shows_missed = False
    next_pet(game)
    await_hint(town, game)
    if game.turns_left is not None:
        game.turns_left -= 1
        if game.turns_left <= 0:
            game.say("fairy_finds")
            game.say("owner_was", owner=game.owner)
            finish(game)


def next_pet(game: State) -> None:
    count = len(game.options.pets)
    seats = ((game.up + step) % count for step in range(1, count + 1))
    game.up = next(seat for seat in seats if seat not in game.away)


def finish(game: State) -> None:
    game.say("won")
    game.phase, game.offers, game.is_guessing = "over", (), False
