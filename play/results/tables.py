"""A lesson's results, table by table."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from django.utils.translation import gettext as _

from play.classes.models import Lesson
from play.classes.signs import Sign
from play.results.models import Result
from play.screens import Screens


@dataclass(frozen=True)
class TableRow:
    sign: Sign
    #: A table that finishes early, or is restarted, has a second game.
    number: int
    #: None if nobody moved.
    result: Result | None
    ending: str

    @property
    def minutes(self) -> int:
        return ceil(self.result.seconds / 60) if self.result else 0

    @property
    def mistakes(self) -> int:
        return sum(len(wrong) for _subject, wrong in self.result.tries) if self.result else 0

    @property
    def questions_missed(self) -> int:
        return sum(bool(wrong) for _key, wrong in self.result.questions) if self.result else 0


def table_rows(lesson: Lesson, screens: Screens) -> list[TableRow]:
    rows, played = [], Counter[int]()
    games = lesson.games.select_related("table", "result").order_by("table__number", "id")
    for each in games:
        result, table = getattr(each, "result", None), each.table
        if result or (each.is_current and not played[table.number]):
            played[table.number] += 1
            rows.append(
                TableRow(table.sign, played[table.number], result, _ending(result, screens))
            )
    return rows


def _ending(result: Result | None, screens: Screens) -> str:
    match result and result.ending:
        case Result.Ending.WON:
            return str(screens.won)
        case Result.Ending.LOST:
            return str(screens.lost)
        case Result.Ending.CUT_SHORT:
            return _("Ended with a last round")
        case Result.Ending.OPEN:
            return _("Not finished")
    return _("Didn’t play")
