"""The queries of every tap and heartbeat, written out.

The ORM takes ten times as long to build one of them as the database takes to answer it.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models, transaction

from play.models import Device, Room

_M = TypeVar("_M", bound=models.Model)


def _columns(model: type[models.Model]) -> str:
    return ", ".join(f'{model._meta.db_table}."{f.column}"' for f in model._meta.concrete_fields)


_DEVICE_WITH_ROOM = f"""SELECT {_columns(Device)}, {_columns(Room)}
    FROM play_device JOIN play_room ON play_room.id = play_device.room_id WHERE token = %s"""
_DEVICES = f"SELECT {_columns(Device)} FROM play_device WHERE room_id = %s"
_SEATING = """SELECT device.id, device.paused_at IS NOT NULL, seat.number, seat.pet
    FROM play_device device LEFT JOIN play_seat seat ON seat.device_id = device.id
    WHERE device.room_id = %s ORDER BY seat.number"""
_HEARD = "UPDATE play_device SET heard_at = %s WHERE id = %s"
# A tick changes the state and leaves the revision, so both are compared.
_MOVED = """UPDATE play_room SET state = %s, revision = %s, moved_at = COALESCE(%s, moved_at)
    WHERE id = %s AND revision = %s AND state = %s"""
_LOGGED = """INSERT INTO play_move (room_id, revision, tap, seat, kind, move, at)
    VALUES (%s, %s, %s, %s, %s, %s, %s)"""


class Entry(NamedTuple):
    """The fields of a `Move`."""

    revision: int
    tap: str
    seat: int
    kind: str
    move: str
    at: float


def device_with_room(token: str) -> Device | None:
    for row in _rows(_DEVICE_WITH_ROOM, token):
        count = len(Device._meta.concrete_fields)
        device = _instance(Device, row[:count])
        Device.room.field.set_cached_value(device, _instance(Room, row[count:]))
        return device
    return None


def devices_in(room: Room) -> list[Device]:
    return [_instance(Device, row) for row in _rows(_DEVICES, room.id)]


def seating_in(room: Room) -> list[tuple[int, bool, int | None, str]]:
    """Each device's id and whether it rests, with each of its seats and pets."""
    return _rows(_SEATING, room.id)


def note_heard(device: Device, now: datetime) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(_HEARD, [connection.ops.adapt_datetimefield_value(now), device.id])
    device.heard_at = now


def store_move(room: Room, state: str, entry: Entry, *, moved_at: datetime | None) -> bool:
    """False if the room has changed since it was read. A known tap raises `IntegrityError`."""
    connection = connections[DEFAULT_DB_ALIAS]
    new: list[Any] = [state, entry.revision, connection.ops.adapt_datetimefield_value(moved_at)]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_MOVED, [*new, room.id, room.revision, room.state])
        if not cursor.rowcount:
            return False
        cursor.execute(_LOGGED, [room.id, *entry])
    room.state, room.revision, room.moved_at = state, entry.revision, moved_at or room.moved_at
    return True


def _rows(sql: str, value: str | int) -> list[Any]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, [value])
        return list(cursor.fetchall())


def _instance(model: type[_M], row: Sequence[Any]) -> _M:
    values = list(row)
    for at, convert in _converters(model):
        values[at] = convert(values[at])
    return model.from_db(DEFAULT_DB_ALIAS, (), values)


@cache
def _converters(model: type[models.Model]) -> list[tuple[int, Callable[[Any], Any]]]:
    """What the ORM would do to each column of a row. They read only the database's settings."""
    connection = connections[DEFAULT_DB_ALIAS]
    columns = [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields]
    return [
        (at, partial(convert, expression=column, connection=connection))
        for at, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]
