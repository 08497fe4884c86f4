"""The answers that the studio works out by itself: a sum's result, and likely wrong ones."""

import re

from games.chance import Chance
from games.town.asking.sums import Sum
from games.town.asking.wrong_answers import any_wrong_answers
from games.town.written_sums import is_number, sum_asked

WITH_REMAINDER = re.compile(
    r"([0-9]{1,9})( ?(?:r|rest|rem|remainder)\.? ?)([0-9]{1,9})", re.IGNORECASE
)
_DECIMAL = re.compile(r"([-−]?)([0-9]{1,9})(?:([.,])([0-9]{1,6}))?")
_FRACTION = re.compile(r"([0-9]{1,6})/([1-9][0-9]{0,5})")
_WITH_UNIT = re.compile(r"([0-9][0-9.,/]*)( ?(?:[mcdk]?[mgl]|min|[hsp%€$£]|ct|°C?))")
_OPPOSITES = [
    ("yes", "no"), ("true", "false"), ("ja", "nein"), ("wahr", "falsch"), ("richtig", "falsch"),
    ("oui", "non"), ("vrai", "faux"), ("sí", "no"), ("verdadero", "falso"),
]  # fmt: skip


def wrong_results(sum_: Sum) -> list[str]:
    """Always the same for a sum, so that what a preview shows is what is added."""
    return [str(each) for each in any_wrong_answers(sum_, Chance(str(sum_), "wrong"))]


def wrong_beside(question: str, right: str) -> list[str]:
    """Numbers near a number, or the opposite of a yes. There are none for other words."""
    chance = Chance(question, "near")
    if is_number(right):
        return [str(each) for each in _near(int(right), chance)]
    if found := _DECIMAL.fullmatch(right):
        sign, whole, mark, part = found.groups("")
        step = 10 ** (len(part) - len(part.rstrip("0")))
        near = _near(int(whole + part) // step, chance, least=len(sign))
        pieces = (divmod(each * step, 10 ** len(part)) for each in near)
        return [f"{sign}{a}{mark}{b:0{len(part)}}" if mark else f"{sign}{a}" for a, b in pieces]
    if found := WITH_REMAINDER.fullmatch(right):
        times, rest, sum_ = int(found[1]), int(found[3]), sum_asked(question)
        # Two of each, so that neither part gives the right one away.
        rests = [each for each in (rest - 1, rest + 1) if 0 < each < (sum_.second if sum_ else 99)]
        wholes = (times, chance.pick([each for each in (times - 1, times + 1) if each >= 0]))
        wrong = chance.pick(rests or [int(not rest)])
        return [f"{a}{found[2]}{b}" for a in wholes for b in (rest, wrong)][1:]
    if found := _FRACTION.fullmatch(right):
        return [f"{each}/{found[2]}" for each in _near(int(found[1]), chance, least=1)]
    if found := _WITH_UNIT.fullmatch(right):
        return [each + found[2] for each in wrong_beside(question, found[1])]
    for pair in _OPPOSITES:
        if right.casefold() in pair:
            other = pair[1 - pair.index(right.casefold())]
            if right.isupper():
                return [other.upper()]
            return [other.capitalize() if right.istitle() else other]
    return []


def is_numeric(answer: str) -> bool:
    return any(each.fullmatch(answer) for each in (_DECIMAL, WITH_REMAINDER, _FRACTION))


def _near(number: int, chance: Chance, least: int = 0) -> list[int]:
    first = max(least, number - chance.below(4))
    return [each for each in range(first, first + 4) if each != number][:3]
