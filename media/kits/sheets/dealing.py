"""Deals the riddles of the sheets, and the question and answers that stand before each hint."""

from collections import Counter
from dataclasses import dataclass

from games.chance import Chance
from games.town.asking.asked import Asked, sum_at
from games.town.asking.dealing import questions_for
from games.town.columns import as_bits
from games.town.content import Hint, Town
from games.town.hints import fits
from games.town.riddle import Riddle, deal_riddle, deal_riddles, usual_length
from media.kits.sheets.decoys import decoys_for

#: Three answers fit beside a sum, in one row.
_WRONG_SUMS = 2
#: How many riddles are tried to find the length of a class set.
_SAMPLE = 30


@dataclass(frozen=True)
class Task:
    hint: Hint
    #: How many cards are left after it.
    leaves: int
    asked: Asked | None
    #: The hint beside each answer that is printed, by that answer's place.
    beside: dict[int, Hint]

    @property
    def printed_hints(self) -> list[Hint]:
        return list(self.beside.values()) or [self.hint]


@dataclass(frozen=True)
class Sheet:
    riddle: Riddle
    tasks: list[Task]


def one_sheet(town: Town, deal: int, *, with_questions: bool) -> Sheet:
    """It keeps a pinned owner or story."""
    seed = f"sheet/{deal}"
    return _sheet(town, deal_riddle(town, seed), Chance(seed), with_questions)


def class_set(town: Town, deal: int, count: int, *, with_questions: bool) -> list[Sheet]:
    """A larger set of the same deal begins with the same sheets."""
    seed = f"class set/{deal}"
    return [
        _sheet(town, riddle, Chance(seed, number), with_questions)
        for number, riddle in enumerate(_evened(_of_one_length(town, seed, count)))
    ]


def _evened(riddles: list[Riddle]) -> list[Riddle]:
    """An owner whose riddles of this length have run out gets the first one again."""
    first: dict[str, Riddle] = {}
    evened = []
    for riddle in riddles:
        earlier = first.setdefault(riddle.owner, riddle)
        evened.append(riddle if len(riddle.hints) == len(earlier.hints) else earlier)
    return evened


def _of_one_length(town: Town, seed: str, count: int) -> list[Riddle]:
    """Her own length, or else the one near the usual that the most owners can be found in."""
    if town.riddle.hints:
        return deal_riddles(town, seed, count, hints=town.riddle.hints)
    usual = usual_length(len(deal_riddle(town, seed).suspects))
    samples, alike = {}, Counter[int]()
    for length in (usual, usual + 1, max(2, usual - 1)):
        samples[length] = deal_riddles(town, seed, _SAMPLE, hints=length)
        alike[length] = max(Counter(len(each.hints) for each in samples[length]).values())
        if alike[length] == _SAMPLE:
            break
    [(best, _)] = alike.most_common(1)
    return (
        samples[best][:count] if count <= _SAMPLE else deal_riddles(town, seed, count, hints=best)
    )


def _sheet(town: Town, riddle: Riddle, chance: Chance, with_questions: bool) -> Sheet:
    told = [given.hint for given in riddle.hints]
    questions = questions_for(town, told, chance) if with_questions else [None] * len(told)
    owner, left = as_bits(town, [riddle.owner]), as_bits(town, riddle.suspects)
    taken, tasks = set(told), []
    for hint, asked in zip(map(town.hint.__getitem__, told), questions, strict=True):
        beside = {}
        if asked:
            wrong = [at for at in range(len(asked.answers)) if not asked.is_right(at)]
            wrong = chance.shuffled(wrong)[: _WRONG_SUMS if sum_at(town, asked.key) else None]
            decoys = decoys_for(
                town, hint, owner=owner, left=left, wanted=len(wrong), taken=taken, chance=chance
            )
            taken.update(decoy.id for decoy in decoys)
            # A pack with no false hint at all gives the true one for every answer.
            false = dict(zip(wrong, decoys or [hint] * len(wrong), strict=False))
            beside = dict(sorted((false | {chance.pick(asked.right): hint}).items()))
        left &= fits(town, hint)
        tasks.append(Task(hint, left.bit_count(), asked, beside))
    return Sheet(riddle, tasks)
