"""The hints that every trait brings. With all of them on, any two who differ are told apart."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, pairwise, zip_longest
from typing import NamedTuple

from games.packs import limits
from games.town.columns import TraitColumn, columns
from games.town.content import Hint, Test, Town, Trait, TraitValue, once_per_town

# The rest of a pack's room is left to the editor's own hints.
_ROOM = limits.MAX_HINTS * 9 // 10
# Two hints for each child are enough to tell all of them apart.
_SHARED_OUT = _ROOM - 2 * limits.MAX_CHILDREN


class _Question(NamedTuple):
    """Hints that belong together: one for each answer."""

    trait: Trait
    tests: list[tuple[Test, list[TraitValue]]]
    #: Its hints tell each of these children from each of the others, both ways.
    parts_off: int = 0


@once_per_town
def usual_hints(town: Town) -> dict[str, Hint]:
    by_trait = [list(_questions(trait, columns(town)[trait.id])) for trait in town.traits]
    questions = list(chain.from_iterable(by_trait))
    if sum(len(question.tests) for question in questions) > _ROOM:
        kept = set(map(id, _fair_share(by_trait, len(town.children))))
        questions = [question for question in questions if id(question) in kept]
    else:
        questions = [_without_giveaway(question, columns(town)) for question in questions]
    hints = (
        usual_hint(trait.id, test, *values)
        for trait, tests, _ in questions
        for test, values in tests
    )
    return {hint.id: hint for hint in hints}


def _questions(trait: Trait, column: TraitColumn) -> Iterator[_Question]:
    held = column.holders
    if trait.is_number:
        numbers = column.numbers
        if len(numbers) > 2 and all(number == int(number) for number in numbers):
            yield _Question(trait, [("even", []), ("odd", [])])
        for smaller, larger in pairwise(numbers):
            below = 0 if None in held else column.passing("less", [larger])
            yield _Question(trait, [("less", [larger]), ("more", [smaller])], below)
        # A child with no number passes none of those, so nothing would rule the others out.
        for number in numbers if None in held else ():
            yield _Question(trait, [("is", [number]), ("is_not", [number])], held[number])
    elif trait.values == (False, True):
        yield _Question(trait, [("is", [True]), ("is", [False])], held.get(True, 0))
    elif trait.kind == "yes_no" and "none" in trait.values and len(held.keys() - {"none"}) < 2:
        # She said only who has a hat. That it is drawn as a cap is nothing to tell of.
        yield _Question(trait, [("is", ["none"]), ("is_not", ["none"])], held.get("none", 0))
    elif trait.look == "shirt":
        # "Your owner wears the heart" would name the owner, as a game's shirts seldom repeat.
        yield _Question(trait, [("is_not", [value]) for value in trait.values if value in held])
    else:
        for value in trait.values:
            if value in held:
                yield _Question(trait, [("is", [value]), ("is_not", [value])], held[value])


def _without_giveaway(question: _Question, by_trait: Mapping[str, TraitColumn]) -> _Question:
    """ "Is 7" would name the owner, and all of "less" and "more" together tell as much."""
    if question.trait.is_number and len(by_trait[question.trait.id].numbers) > 1:
        return question._replace(tests=[test for test in question.tests if test[0] != "is"])
    return question


def _fair_share(by_trait: list[list[_Question]], children: int) -> Iterator[_Question]:
    """The traits take turns. Then come only questions that part children who are still alike."""
    alike, count = [(1 << children) - 1], 0
    for question in filter(None, chain.from_iterable(zip_longest(*map(_spread_out, by_trait)))):
        off = question.parts_off
        if count < _SHARED_OUT - 1 or any(0 != group & off != group for group in alike):
            count += len(question.tests)
            parts = (part for group in alike for part in (group & off, group & ~off))
            alike = [part for part in parts if part.bit_count() > 1]
            yield question


def _spread_out(questions: list[_Question]) -> list[_Question]:
    """The first, the middle, the quarters and so on: any first few cover the whole range."""
    width = len(questions).bit_length()
    order = sorted(range(len(questions)), key=lambda n: f"{n:0{width}b}"[::-1])
    return [questions[n] for n in order]


# Every edit of the cast asks for much the same hints, and a hint never changes.
@lru_cache(maxsize=2 * limits.MAX_HINTS, typed=True)
def usual_hint(trait: str, test: Test, *values: TraitValue) -> Hint:
    return Hint(id=_hint_id(trait, test, values), trait=trait, test=test, values=list(values))


def _hint_id(trait: str, test: Test, values: tuple[TraitValue, ...]) -> str:
    # A choice keeps its capitals, as "A" and "a" are two choices.
    words = (value if isinstance(value, str) else str(value).lower() for value in values)
    plain = "-".join([trait, test, *words])
    if len(plain) <= 64 and "." not in plain and "+" not in plain:
        return plain
    return blake2b(plain.encode(), digest_size=8).hexdigest()
