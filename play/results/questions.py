"""Adds up many games: which questions were missed."""

from collections.abc import Iterable

from accounts.models import Editor
from games.game import Answered
from play.questions.missed import Tally, tallies_of
from play.results.models import Result


def questions_in(results: Iterable[Result], teacher: Editor) -> list[Tally]:
    answered = (
        (result.version_id, Answered(key, tuple(wrong)))
        for result in results
        for key, wrong in result.questions
    )
    return tallies_of(answered, teacher)
