"""A game's questions: the one that is open, and how the others went. Each way keeps one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.chance import Chance
from games.game import Answered
from games.messages import Refused
from games.town.asking.asked import Asked, QuestionSight, sight_of
from games.town.asking.dealing import has_questions, questions_for
from games.town.content import Town


@dataclass(frozen=True)
class _Posed:
    asked: Asked
    #: What it earns. This is as secret as the right answer.
    hint: str
    #: The places of the wrong answers that were tapped.
    tried: tuple[int, ...] = ()

    @property
    def so_far(self) -> Answered:
        return Answered(self.asked.key, tuple(self.asked.answers[at] for at in self.tried))


@dataclass(frozen=True)
class Quiz:
    posed: _Posed | None = None
    closed: tuple[Answered, ...] = ()

    def pose(self, town: Town, seed: str, heard: Sequence[str], hint: str) -> "Quiz":
        """Nothing is posed for a hint that is free."""
        if not has_questions(town):
            return self
        asked = questions_for(town, [*heard, hint], Chance(seed, "questions"))[-1]
        return replace(self, posed=_Posed(asked, hint) if asked else None)

    def answer(self, place: int) -> "Quiz":
        """After a wrong answer the question is still posed."""
        posed = self.posed
        if posed is None or not posed.asked.has(place) or place in posed.tried:
            raise Refused("not_now")
        if posed.asked.is_right(place):
            return Quiz(None, (*self.closed, posed.so_far))
        return replace(self, posed=replace(posed, tried=(*posed.tried, place)))

    def passed(self) -> "Quiz":
        return Quiz(None, self.answered)

    @property
    def answered(self) -> tuple[Answered, ...]:
        """A question that nobody has tried was neither known nor missed."""
        return (*self.closed, self.posed.so_far) if self.posed and self.posed.tried else self.closed

    def sight(self, town: Town) -> QuestionSight | None:
        return sight_of(town, self.posed.asked, self.posed.tried) if self.posed else None
