"""Follows a pinned story step by step, and finds an owner and an ending for it."""

from games.chance import Chance
from games.town import cast
from games.town.chains import chain
from games.town.content import Town, once_per_town
from games.town.hints import true_of

#: As many as a dealt game of the medium level has.
_USUAL_LENGTH = 4


@once_per_town
def left_after(town: Town) -> list[list[str]]:
    """The children who may be the owner at the start, and after each step."""
    stages = [list(town.child)]
    for step in town.story:
        hint = town.hint.get(step.hint)
        fits = set(true_of(town, hint) if hint else town.child)
        stages.append([child for child in stages[-1] if child in fits])
    return stages


def fitting_owner(town: Town) -> str:
    """A child of whom the story is true, the last hint at least, and that hints can single out."""
    hints = [town.hint[step.hint] for step in town.story if step.hint in town.hint]
    last = true_of(town, hints[-1]) if hints else []
    left, twins = left_after(town)[-1], cast.never_ruled_out(town)
    return min(
        left or last or town.child,
        key=lambda child: (bool(set(twins[child]).intersection(left)), child == town.host),
    )


def ending(town: Town) -> list[str]:
    """Hints that leave only the pinned owner, and need no more doors than a game has."""
    doors = min(len(town.houses), len(town.children)) - 1
    in_a_riddle = town.riddle.hints or (len(town.children) - 1).bit_length()
    length = min(_USUAL_LENGTH, doors) if town.has_board else in_a_riddle
    steps = max(1, length - len(town.story))
    return chain(town, str(town.owner), left_after(town)[-1], steps, Chance("ending"))
