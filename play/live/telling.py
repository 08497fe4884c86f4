"""Tells a room's devices what has happened, once it is in the database."""

from typing import Any

from django.db import transaction
from django.db.models import F

from play.live import relay
from play.live.drawing import common_table
from play.live.events import Event
from play.models import Device, Room
from play.rooms import Table, table_of


def announce(room: Room) -> None:
    """Pushes the table as all see it. A move or an order does that by itself."""
    push(table_of(Room.objects.get(id=room.id)))


def push(table: Table) -> None:
    """The device that the table was loaded for is left out, since it gets an answer."""
    if table.published.is_taken_down:  # A teacher's order can still come this way.
        return
    room, mover = table.room, table.device.id if table.device else None
    devices = [each.id for each in table.company]
    if devices != [mover] and relay.may_be_heard(room.key):
        # Rendering waits too, so that it holds no lock.
        transaction.on_commit(
            lambda: relay.publish(
                Event(room.key, room.revision, devices, mover, common_table(table))
            )
        )


def changed(room: Room, **fields: Any) -> None:
    """Updates the room's fields, and has every device fetch its own view and its standing."""
    with transaction.atomic():
        if not Room.objects.filter(id=room.id).update(revision=F("revision") + 1, **fields):
            return
        room.refresh_from_db(fields=["revision", "state", *fields])
        devices = list(Device.objects.filter(room=room).values_list("id", flat=True))
        event = Event(room.key, room.revision, devices)
    transaction.on_commit(lambda: relay.publish(event))
