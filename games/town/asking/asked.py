"""A question as it is dealt and stored, and what the players may see of it."""

from collections.abc import Collection
from dataclasses import dataclass

from games.town.asking.sums import Sum, sum_in
from games.town.content import Town

_HERS = "q:"


@dataclass(frozen=True)
class Asked:
    """A secret of the state. Players get `sight_of` it, and name an answer by its place."""

    #: The same at every table: `q:ID` for one of the editor's, and such as `7+5` for a made one.
    key: str
    #: As they lie: the ids of her answers, or the numbers of a made question.
    answers: tuple[str, ...]
    #: The places of those that are right.
    right: tuple[int, ...]

    def has(self, place: int) -> bool:
        return 0 <= place < len(self.answers)

    def is_right(self, place: int) -> bool:
        return place in self.right


@dataclass(frozen=True)
class AnswerSight:
    place: int
    text: str
    picture: str = ""
    #: It was tapped, and was wrong.
    is_tried: bool = False


@dataclass(frozen=True)
class QuestionSight:
    key: str
    answers: tuple[AnswerSight, ...]

    @property
    def untried(self) -> list[int]:
        return [each.place for each in self.answers if not each.is_tried]


def key_of(question: str | Sum) -> str:
    return str(question) if isinstance(question, Sum) else _HERS + question


def question_at(key: str) -> str | None:
    """The id of the editor's question. A made one has none."""
    return key.removeprefix(_HERS) if key.startswith(_HERS) else None


def sum_at(town: Town, key: str) -> Sum | None:
    """A made question's sum, or that which is all that one of hers says."""
    own = question_at(key)
    if own is None:
        found = sum_in(key)
    else:
        found = sum_in(town.question[own].text) if own in town.question else None
    return found if found and found.comes_out else None


def sight_of(town: Town, asked: Asked, tried: Collection[int] = ()) -> QuestionSight:
    """No answer's id is in it: the first that she typed is mostly the right one."""
    shown = [(each, "") for each in asked.answers]
    if own := question_at(asked.key):
        answers = {
            each.id: (each.text.strip(), each.picture) for each in town.question[own].answers
        }
        shown = [answers[each] for each in asked.answers]
    return QuestionSight(
        asked.key,
        tuple(AnswerSight(at, *each, is_tried=at in tried) for at, each in enumerate(shown)),
    )
