"""Plays both children. No answer reaches it, as those are spoken, so it tries card after card."""

from games.chance import Chance
from games.town.content import Town
from games.town.pairs import moves
from games.town.pairs.sight import Sight


class Bot:
    def __init__(self, _town: Town, chance: Chance) -> None:
        self._chance = chance

    def __call__(self, sight: Sight) -> moves.Move:
        match sight.phase:
            case "away":
                return moves.Show()
            case "show":
                return moves.Hide()
            case "found":
                return moves.Swap()
        return moves.Name(self._chance.pick(sight.face_up)) if sight.is_naming else moves.Guess()
