"""Gives a table its game, brings its tablets there, and keeps the room as the lesson wants it."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from authoring import versions
from games.orders import Hold
from play import live, rooms
from play.classes.models import ClassTable, Lesson, SchoolClass, TableGame
from play.joining.seating import move_devices
from play.models import Room
from play.moves import give_order


def current_games(lesson: Lesson) -> QuerySet[TableGame]:
    games = lesson.games.filter(is_current=True).select_related("room", "table")
    return games.order_by("table__number")


def is_in_front(lesson_id: UUID) -> bool:
    """Whether the class's cards lead to this lesson."""
    return SchoolClass.objects.filter(lesson=lesson_id).exists()


def deal(lesson: Lesson, table: ClassTable, after: Room | None = None) -> TableGame:
    """A new game. It keeps the pets and the lock of the one that it comes after."""
    options = lesson.options
    if after:
        pets = after.seats.order_by("number").values_list("pet", flat=True)
        options = options | {"pets": list(pets)}
    room = rooms.new_room(
        versions.by_id(lesson.version_id),
        options,
        way=lesson.way,
        is_in_class=True,
        is_locked=bool(after and after.is_locked),
        is_muted=lesson.is_muted,
        volume=lesson.volume,
    )
    lesson.games.filter(table=table, is_current=True).update(is_current=False)
    game = TableGame.objects.create(lesson=lesson, table=table, room=room)
    conform(lesson, game)
    gather_devices(game)
    return game


def gather_devices(game: TableGame) -> None:
    """The table's tablets come to this game from any other, unless its lesson was put aside."""
    if game.room is None or not is_in_front(game.lesson_id):
        return
    others = Room.objects.filter(table_game__table=game.table_id, devices__isnull=False)
    for room in others.exclude(id=game.room.id).distinct():
        move_devices(room, game.room)


def conform(lesson: Lesson, game: TableGame) -> None:
    """Pauses, mutes or wakes the room, if it isn't as the teacher has said."""
    if (room := game.room) is None:
        return
    is_held = lesson.is_paused or game.is_paused
    wanted: dict[str, Any] = {
        "is_held": is_held,
        "is_muted": lesson.is_muted,
        "volume": lesson.volume,
    }
    changes = {name: value for name, value in wanted.items() if getattr(room, name) != value}
    # The game stands only while the room is held, or a tablet would take it for a child's pause.
    if "is_held" in changes and not is_held:
        give_order(room, Hold(held=False))
    if changes:
        live.changed(room, **changes)
    if "is_held" in changes:
        TableGame.objects.filter(id=game.id).update(idle_at=timezone.now())
        if is_held:
            give_order(room, Hold())
