"""Just the riddle: no board, the whole cast, and hints until one child is left (T26)."""

from dataclasses import dataclass

from games.chance import Chance
from games.town.casting import draw_for_riddle
from games.town.chains import chain
from games.town.content import Town
from games.town.hints import true_of
from games.town.levels import DIFFICULTY
from games.town.state import HintGiven


@dataclass(frozen=True)
class Riddle:
    owner: str
    suspects: list[str]
    hints: list[HintGiven]


def deal_riddle(town: Town, seed: str) -> Riddle:
    chance = Chance(seed, "riddle")
    drawn = set(draw_for_riddle(town, chance))
    suspects = [child for child in town.child if child in drawn]
    owner = town.owner or chance.pick(suspects)
    # As many hints as on medium, and for a large cast as many as halving it would take.
    steps = max(DIFFICULTY["medium"].hints, (len(suspects) - 1).bit_length())
    script = [step.hint for step in town.story] or chain(town, owner, suspects, steps, chance)

    left, hints = suspects, []
    for hint in script:
        if len(left) > 1:
            fits = set(true_of(town, town.hint[hint]))
            hints.append(HintGiven(hint, tuple(child for child in left if child not in fits)))
            left = [child for child in left if child in fits]
    return Riddle(owner, suspects, hints)
