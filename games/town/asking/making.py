"""Makes a sum of a kind that the editor has ticked."""

from collections.abc import Collection, Sequence
from itertools import count

from games.chance import Chance
from games.town.asking.asked import Asked, key_of
from games.town.asking.sums import Sum
from games.town.asking.wrong_answers import wrong_answers
from games.town.questions import Kind

#: After so many draws a sum may come again: one times table has only ten.
_PATIENCE = 80
#: For each range, the least that its largest number is. "To 20" is no practice if all stay small.
_FROM = {10: 3, 20: 11, 100: 21}


def make_question(
    kind: Kind, tables: Sequence[int], chance: Chance, used: Collection[str] = ()
) -> Asked:
    """It is none of the keys in `used`, nor one of them turned round, while there are others."""
    most = None if kind == "times" else int(kind.rpartition("_")[2])
    answers = 3 if most == 10 else 4
    # Drawn before the sum, or small results would mostly be the least answer.
    below = chance.below(answers)
    draws = count()
    while True:
        sum_ = _product(tables, chance) if most is None else _within(kind, most, chance)
        is_used = key_of(sum_) in used or key_of(Sum(sum_.second, sum_.sign, sum_.first)) in used
        if next(draws) < _PATIENCE and is_used:
            continue
        if wrong := wrong_answers(sum_, below, answers, most, chance):
            laid = chance.shuffled([sum_.result, *wrong])
            return Asked(key_of(sum_), tuple(map(str, laid)), (laid.index(sum_.result),))


def _product(tables: Sequence[int], chance: Chance) -> Sum:
    """A class that has learned the elevens or twelves goes up to twelve times."""
    last = 12 if max(tables) > 10 else 10
    return Sum(1 + chance.below(last), "*", chance.pick(tables))


def _within(kind: Kind, most: int, chance: Chance) -> Sum:
    whole = _FROM[most] + chance.below(most - _FROM[most] + 1)
    least = {10: 1, 20: 2, 100: 6}[most]
    part = least + chance.below(whole - 2 * least + 1)
    return Sum(part, "+", whole - part) if kind.startswith("sums") else Sum(whole, "-", part)
