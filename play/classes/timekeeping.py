"""The lesson's clock. The tablets' heartbeats drive it, so it needs neither a page nor a job.

It stands whenever no tablet is heard, as overnight or while the server is off.
"""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.utils import timezone

from play.classes import dealing, lessons
from play.classes.locking import alone_with
from play.classes.models import Lesson
from play.classes.overview import SeenTable, tables_of
from play.models import Room

_COUNTED_EVERY = timedelta(seconds=5)
#: With no move at any table for this long, the tablets were left on in an empty room.
_DESERTED_SECONDS = 10 * 60
_SECONDS_TO_END, _SECONDS_A_LAST_TURN, _LONGEST_LAST_ROUND = 60, 30, 180


@dataclass(frozen=True)
class _Clock:
    minutes_left: int
    #: There is just time for a last round, or not even that.
    is_nearly_up: bool


def clock_of(lesson: Lesson) -> _Clock | None:
    if lesson.minutes is None:
        return None
    left = 60 * lesson.minutes - lesson.seconds_played
    last_round = _SECONDS_TO_END + _SECONDS_A_LAST_TURN * len(lesson.options["pets"])
    return _Clock(
        minutes_left=max(0, ceil(left / 60)),
        is_nearly_up=left <= min(last_round, _LONGEST_LAST_ROUND, 60 * lesson.minutes / 3),
    )


def keep_time(room: Room) -> bool:
    """Says whether the room may have changed."""
    running = Lesson.objects.filter(games__room=room, ended_at=None, is_paused=False)
    due = running.exclude(counted_at__gt=timezone.now() - _COUNTED_EVERY)
    if (class_id := due.values_list("school_class", flat=True).first()) is None:
        return False
    with alone_with(class_id):
        if lesson := due.first():
            _count(lesson)
    return True


def _count(lesson: Lesson) -> None:
    now, tables = timezone.now(), tables_of(lesson)
    idle = [table.game.id for table in tables if not (table.can_play and lesson.is_attended)]
    lesson.games.filter(id__in=idle).update(idle_at=now)
    if lesson.counted_at and _is_running(lesson, tables):
        lesson.seconds_played += (now - lesson.counted_at).total_seconds()
    lesson.counted_at = now
    lesson.save(update_fields=["seconds_played", "counted_at"])
    # A table may have begun its next game just as the teacher changed something for all.
    for table in tables:
        dealing.conform(lesson, table.game)

    clock = clock_of(lesson)
    if lesson.is_finishing:
        lessons.end_if_finished(lesson)
    elif clock and clock.is_nearly_up and lesson.ends_by_itself:
        lessons.finish(lesson)


def _is_running(lesson: Lesson, tables: list[SeenTable]) -> bool:
    return lesson.is_attended and any(
        table.can_play and table.still_seconds < _DESERTED_SECONDS for table in tables
    )
