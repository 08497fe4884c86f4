"""A table of careful players, who mostly pull out the right thing."""

from collections.abc import Callable
from functools import partial

from games.chance import Chance
from games.pouch.content import Pouches
from games.pouch.moves import GoOn, Youngest
from games.pouch.real.moves import Call, Describe, Guess, Judge, Move
from games.pouch.real.sight import Sight


def careful_players(_content: Pouches, chance: Chance) -> Callable[[Sight], Move]:
    return partial(_move, chance)


def _move(chance: Chance, sight: Sight) -> Move:
    there = [player for player in sight.players if not player.is_away] or sight.players
    match sight.step:
        case "youngest":
            return Youngest(pet=chance.pick(there).pet)
        case "hunting":
            return Call(pet=chance.pick([player for player in there if not player.out]).pet)
        case "describing":
            return Describe(quality=chance.pick(sight.question))
        case "naming":
            return Guess(figure=chance.pick(sight.hidden).id)
        case "finding" | "called":
            return Judge(matches=chance.below(5) > 0)
    return GoOn()
