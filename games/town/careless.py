"""A player like a table of five-year-olds: it mostly knows what to do, and often does otherwise.

The chances are a judgement. They were not measured on children.
"""

from games.chance import Chance
from games.town import moves
from games.town.bot import Bot
from games.town.content import Town
from games.town.sight import Sight

# How often in a hundred, each time that it could.
_WANDERS = 20
_TURNS_ANY_CROSSROAD = 50
_FORGETS_THE_PLAN = 15
_FORGETS_A_HOME = 20
_CASTS_A_SPELL = 25
#: Divided by the cards that are left: the fewer, the more tempting.
_GUESSES_EARLY = 100


class CarelessBot:
    def __init__(self, town: Town, chance: Chance) -> None:
        self._chance = chance
        self._careful = Bot(town, chance)

    def __call__(self, sight: Sight) -> moves.Move:
        # The careful one is asked every time, so that it hears all that the radio says.
        plan = self._careful(sight)
        if isinstance(plan, moves.Flip | moves.Pause):
            return plan
        match sight.phase:
            case "walk" if isinstance(plan, moves.Go) and self._does(_WANDERS):
                return moves.Go(self._chance.pick(list(sight.lit_houses)))
            case "turn" | "open" | "fairy" if self._does(_TURNS_ANY_CROSSROAD):
                return moves.Cross(self._chance.pick(sight.lit_crossroads))
            case "toy":
                return moves.ShowToy(self._chance.pick(sight.toys))
            case "act":
                # Where signs stand on the houses, they bring it back at once.
                if self._does(_FORGETS_A_HOME):
                    self._careful.forget(self._chance.pick(sight.asked))
                return self._whim(sight) or plan
        return plan

    def _whim(self, sight: Sight) -> moves.Move | None:
        here = [child for child, house in sight.standing.items() if house == sight.here]
        suspects = [child for child in here if child in sight.suspects]
        may_guess = sight.toys and not sight.options.little
        if suspects and may_guess and self._does(_GUESSES_EARLY // len(sight.suspects)):
            return moves.Act("ask", self._chance.pick(suspects))
        stars = [child for child in here if child in sight.stars]
        if stars and self._does(_CASTS_A_SPELL):
            return moves.Act("magic", self._chance.pick(stars))
        if not self._does(_FORGETS_THE_PLAN):
            return None
        anything: list[moves.Move] = [
            *(moves.Act("give", c) for c in here if c != sight.host and c not in sight.emptied),
            *(moves.Act("where", child) for child in here if child not in sight.asked),
        ]
        return self._chance.pick(anything or [moves.Pass()])

    def _does(self, percent: int) -> bool:
        return self._chance.below(100) < percent
