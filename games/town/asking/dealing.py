"""Deals the question that earns each hint."""

from collections.abc import Iterable

from games.chance import Chance
from games.town.asking.asked import Asked, key_of, sum_at
from games.town.asking.making import make_question
from games.town.content import Town, once_per_town
from games.town.questions import Question


@once_per_town
def pool_of(town: Town) -> list[Question]:
    """The editor's questions that may earn any hint."""
    tied = {hint.question for hint in town.hints}
    return [each for each in town.questions if each.can_be_asked and each.id not in tied]


@once_per_town
def has_questions(town: Town) -> bool:
    return bool(town.made_questions.usable or any(each.can_be_asked for each in town.questions))


def questions_for(town: Town, hint_ids: Iterable[str], chance: Chance) -> list[Asked | None]:
    """For each hint in turn: its own question, else one of the pool, else a made one.

    None of the pool comes twice, so with no kind ticked the hints beyond it are free (None). A
    pinned story takes the pool in the editor's order. With the same chance, more hints at the end
    change nothing for those before them.
    """
    pool = iter(pool_of(town) if town.story else chance.shuffled(pool_of(town)))
    made = town.made_questions
    kinds = chance.shuffled(made.usable)
    used = {key_of(sum_) for each in town.questions if (sum_ := sum_at(town, key_of(each.id)))}
    dealt: list[Asked | None] = []
    for hint in hint_ids:
        own = town.question.get(town.hint[hint].question or "")
        if question := own if own and own.can_be_asked else next(pool, None):
            dealt.append(ask(question, chance))
        elif kinds:
            kinds.append(kinds.pop(0))
            asked = make_question(kinds[-1], made.tables, chance, used)
            used.add(asked.key)
            dealt.append(asked)
        else:
            dealt.append(None)
    return dealt


def ask(question: Question, chance: Chance) -> Asked:
    answers = chance.shuffled(question.given)
    right = tuple(at for at, answer in enumerate(answers) if answer.right)
    return Asked(key_of(question.id), tuple(answer.id for answer in answers), right)
