"""What the question panel shows and says. It is made from sight, so it can't tell the answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.messages import Message, message
from games.town.asking.asked import QuestionSight
from games.town.content import Town
from media.town.question_words import Worded, worded
from media.town.speech import Line

_LONG_QUESTION, _LONG_ANSWER = 60, 5


@dataclass(frozen=True)
class _Panel:
    question: Worded
    #: What the radio says before the question, and the line that stays in its bubble.
    news: list[Line]
    prompt: Line
    refusal: Line | None
    #: In a town, the child at the door.
    asker: str

    @property
    def is_retry(self) -> bool:
        return any(each.is_tried for each in self.question.answers)

    @property
    def is_long(self) -> bool:
        return len(self.question.text) > _LONG_QUESTION

    @property
    def has_long_answers(self) -> bool:
        """All are set in one size, so that none stands out."""
        return any(len(each.text) > _LONG_ANSWER for each in self.question.answers)


def panel_of(
    town: Town,
    question: QuestionSight | None,
    line_of: Callable[[Message], Line],
    just_said: Sequence[Message],
    refusal: Message | None,
    asker: str = "",
) -> _Panel | None:
    if question is None:
        return None
    is_retry = any(each.is_tried for each in question.answers)
    return _Panel(
        question=worded(town, question),
        news=[] if refusal else [line_of(each) for each in just_said],
        prompt=line_of(message("earn_again" if is_retry else "earn_ask")),
        refusal=line_of(refusal) if refusal else None,
        asker=asker,
    )
