"""The life of a lesson: started, paused, put aside for another, taken up again and finished.

The caller is alone with the class (`locking.py`).
"""

from contextlib import suppress
from typing import Any

from django.utils import timezone

from games.messages import Refused
from games.orders import LastRound, MoreTime
from play.classes import dealing
from play.classes.models import ClassTable, Lesson, SchoolClass
from play.classes.overview import tables_of
from play.models import Move
from play.moves import give_order


def tables_up_to(school_class: SchoolClass, count: int) -> list[ClassTable]:
    have = school_class.tables.count()
    ClassTable.objects.bulk_create(
        ClassTable(school_class=school_class, number=number)
        for number in range(have + 1, count + 1)
    )
    return list(school_class.tables.filter(number__lte=count))


def start(school_class: SchoolClass, tables: int, **fields: Any) -> Lesson:
    lesson = Lesson.objects.create(school_class=school_class, **fields)
    _bring_forward(lesson)
    for table in tables_up_to(school_class, tables):
        dealing.deal(lesson, table)
    return lesson


def change(lesson: Lesson, **fields: Any) -> None:
    """Stores the fields, and tells every table."""
    for name, value in fields.items():
        setattr(lesson, name, value)
    lesson.save(update_fields=list(fields))
    for game in dealing.current_games(lesson):
        dealing.conform(lesson, game)


def pause(lesson: Lesson) -> None:
    change(lesson, is_paused=True, counted_at=None)


def resume(lesson: Lesson) -> None:
    """Every table goes on where it stopped, and its tablets come back from any other game."""
    _bring_forward(lesson)
    for game in dealing.current_games(lesson):
        if game.room:
            dealing.gather_devices(game)
        else:
            dealing.deal(lesson, game.table)
    _unpause(lesson)


def finish(lesson: Lesson) -> None:
    _unpause(lesson, is_finishing=True)
    for table in tables_of(lesson):
        if table.is_unfinished:
            with suppress(Refused):
                give_order(table.room, LastRound())
    end_if_finished(lesson)


def set_minutes_left(lesson: Lesson, minutes: int) -> None:
    """It also calls off the last round."""
    for table in tables_of(lesson) if lesson.is_finishing else ():
        if table.is_unfinished and table.progress.is_last_round:
            with suppress(Refused):
                give_order(table.room, MoreTime())
    change(lesson, minutes=round(lesson.seconds_played / 60) + minutes, is_finishing=False)


def end_if_finished(lesson: Lesson) -> None:
    """A table with no tablet isn't waited for. If one comes back, it still has its last round."""
    if not lesson.is_finishing or lesson.is_paused or lesson.ended_at:
        return
    is_playing = any(table.is_unfinished and table.is_awake for table in tables_of(lesson))
    if not (is_playing and dealing.is_in_front(lesson.id)):
        end(lesson)


def end(lesson: Lesson) -> None:
    _unpause(lesson, ended_at=timezone.now())
    SchoolClass.objects.filter(lesson=lesson).update(lesson=None)


def _unpause(lesson: Lesson, **fields: Any) -> None:
    lesson.games.filter(is_paused=True).update(is_paused=False)
    change(lesson, is_paused=False, **fields)


def _bring_forward(lesson: Lesson) -> None:
    school_class = SchoolClass.objects.get(id=lesson.school_class_id)
    if (other := school_class.lesson) and other != lesson:
        (pause if _is_worth_keeping(other) else end)(other)
    SchoolClass.objects.filter(id=school_class.id).update(lesson=lesson)


def _is_worth_keeping(lesson: Lesson) -> bool:
    moves = Move.objects.filter(room__table_game__lesson=lesson, kind=Move.Kind.MOVE)
    if not moves.exists():
        return lesson.is_paused
    begun = set(moves.values_list("room", flat=True).distinct())
    return any(table.is_unfinished and table.room.id in begun for table in tables_of(lesson))
