"""A careful player. It feels one pouch after another, and opens the one that is like the card."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import sqrt

from games.chance import Chance
from games.geometry.outline import Outline
from games.pouch.content import Pouches
from games.pouch.moves import GoOn, JoinHands, Move, Open, PutBack, StillHere, Take, Youngest
from games.pouch.sight import Sight


def careful_player(_content: Pouches, chance: Chance) -> Callable[[Sight], Move]:
    return partial(_move, chance)


def _move(chance: Chance, sight: Sight) -> Move:
    match sight.phase:
        case "youngest":
            return Youngest(pet=chance.pick(sight.players).pet)
        case "joining":
            return JoinHands()
        case "feeling":
            return StillHere() if sight.go_at else _hunt(chance, sight)
    return GoOn()


def _hunt(chance: Chance, sight: Sight) -> Move:
    held, wanted = sight.in_hand, sight.card and sight.card.outline
    if held and wanted and _feels_like(held, wanted):
        return Open()
    pouches = {place: pouch for place, pouch in enumerate(sight.pouches) if not pouch.is_away}
    free = [place for place, pouch in pouches.items() if pouch.held_by is None]
    if new := [place for place in free if not pouches[place].felt]:
        return Take(pouch=chance.pick(new))
    if not all(pouch.felt for pouch in pouches.values()):
        # The rest are in other hands.
        return PutBack() if held else StillHere()
    if held and not (free and chance.below(len(pouches))):
        return Open()
    return Take(pouch=chance.pick(free)) if free else StillHere()


def _feels_like(held: Outline, wanted: Outline) -> bool:
    from games.geometry.likeness import likeness

    # The first two are far quicker to tell, and settle most pouches.
    return (
        len(held.holes) == len(wanted.holes)
        and abs(_raggedness(held) / _raggedness(wanted) - 1) < 0.005
        and likeness(held, wanted) > 0.9
    )


@lru_cache(maxsize=256)
def _raggedness(outline: Outline) -> float:
    polygon = outline.polygon()
    return polygon.length / sqrt(polygon.area)
