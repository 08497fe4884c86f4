"""A careful player, who never guesses while there is a hint to be had."""

from games.chance import Chance
from games.town.content import Town
from games.town.moves import Answer
from games.town.riddle_game import moves
from games.town.riddle_game.offers import best_of
from games.town.riddle_game.sight import Sight


class Bot:
    """It is also the adult who releases the hints."""

    def __init__(self, town: Town, chance: Chance) -> None:
        self._town, self._chance = town, chance

    def __call__(self, sight: Sight) -> moves.Move:
        if sight.phase == "name":
            return moves.Name(self._chance.pick(sight.suspects))
        if sight.question:
            return Answer(sight.question.untried[0])
        if sight.is_naming:
            return moves.Guess(on=False)
        if sight.to_turn:
            return moves.Flip(sight.to_turn[0])
        if sight.offers:
            return moves.Ask(best_of(self._town, sight.offers, sight.suspects))
        return moves.Release() if sight.phase == "wait" else moves.Next()
