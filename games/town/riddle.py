"""Just the riddle: no board, the cast or a part of it, and hints until one child is left."""

from collections import Counter
from dataclasses import dataclass

from games.chance import Chance
from games.town.casting import draw_for_riddle, findable, only_story_tells_apart
from games.town.columns import as_bits, bits
from games.town.content import Town
from games.town.hints import true_of
from games.town.riddle_hints import choose_hints, needs_a_giveaway
from games.town.state import HintGiven

#: With more cards than each of these, a riddle has one more hint.
_LONGER_PAST = (4, 8, 20, 128)
_TRIES_FOR_A_NEW_ONE = 8


@dataclass(frozen=True)
class Riddle:
    owner: str
    #: In the cast's order.
    suspects: list[str]
    hints: list[HintGiven]


def usual_length(cards: int) -> int:
    """About how many hints a riddle has, if nobody asks for a number."""
    return 2 + sum(cards > size for size in _LONGER_PAST)


def deal_riddle(
    town: Town, seed: str, *, hints: int | None = None, cards: int | None = None
) -> Riddle:
    """`hints` and `cards` are the pack's own unless given. A pinned story keeps its hints."""
    chance = Chance(seed, "riddle")
    suspects = draw_for_riddle(town, chance, cards or town.riddle.cards)
    owner = town.owner or chance.pick(_worth_finding(town, suspects))
    return _riddle(town, owner, suspects, hints, chance)


def deal_riddles(
    town: Town, seed: str, count: int, *, hints: int | None = None, cards: int | None = None
) -> list[Riddle]:
    """A class set. No card is the answer again until every card has been, and then by other hints.

    A pinned owner or story is set aside, unless nothing else tells the cast apart.
    """
    if only_story_tells_apart(town):
        return [deal_riddle(town, f"{seed}/{n}", hints=hints, cards=cards) for n in range(count)]
    if town.owner or town.story:
        town = Town.model_validate(town.model_dump(exclude={"owner", "story"}))
    riddles: list[Riddle] = []
    answers, told = Counter[str](), set[frozenset[str]]()
    for number in range(count):
        chance = Chance(seed, "riddles", number)
        suspects = draw_for_riddle(town, chance, cards or town.riddle.cards)
        for _ in range(_TRIES_FOR_A_NEW_ONE):
            if not all(answers[child] for child in findable(town, suspects)):
                break
            suspects = draw_for_riddle(town, chance, cards or town.riddle.cards)
        good = set(_worth_finding(town, suspects))
        owners = chance.shuffled(findable(town, suspects))
        owner = min(owners, key=lambda c: (answers[c], c not in good))
        usual = hints or town.riddle.hints or usual_length(len(suspects))
        # The best riddle for a card may always be the same one. Then another length will do.
        for length in (*[hints] * _TRIES_FOR_A_NEW_ONE, usual + 1, max(2, usual - 1)):
            riddle = _riddle(town, owner, suspects, length, chance)
            if (said := frozenset(each.hint for each in riddle.hints)) not in told:
                break
        answers[owner] += 1
        told.add(said)
        riddles.append(riddle)
    return riddles


def _worth_finding(town: Town, suspects: list[str]) -> list[str]:
    """Those whom no hint has to name outright, if they are enough to keep a class guessing."""
    cards, bit = as_bits(town, suspects), bits(town)
    owners = findable(town, suspects)
    good = [child for child in owners if not needs_a_giveaway(town, bit[child], cards)]
    return good if len(good) >= max(3, len(owners) / 2) else owners


def _riddle(
    town: Town, owner: str, suspects: list[str], hints: int | None, chance: Chance
) -> Riddle:
    asked = hints or town.riddle.hints
    script = [step.hint for step in town.story] or choose_hints(
        town,
        bits(town)[owner],
        as_bits(town, suspects),
        asked or usual_length(len(suspects)),
        chance,
        leeway=0 if asked else 1,
    )
    left, given = suspects, []
    for hint in script:
        fits = set(true_of(town, town.hint[hint]))
        if len(left) > 1 and (out := tuple(child for child in left if child not in fits)):
            given.append(HintGiven(hint, out))
            left = [child for child in left if child in fits]
    return Riddle(owner, suspects, given)
