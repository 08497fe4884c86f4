"""Notices who is gone, so that the game, the voice and the host's rights go on without them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.orders import Away
from play import live, moves, quick_rows
from play.joining.models import Attendance
from play.models import Device, Room

#: A device that hasn't been heard for this long is asleep, broken or gone.
_QUIET = timedelta(seconds=30)
#: A pause menu that stays open for this long no longer keeps the others waiting.
_LONG_BREAK = timedelta(seconds=45)
#: Heartbeats in between cost no query.
_NOTED_EVERY = timedelta(seconds=8)
#: When nobody was heard for this long, the server was down or the whole table slept.
_LULL = timedelta(seconds=15)


def is_quiet(device: Device) -> bool:
    return timezone.now() - device.heard_at > _QUIET


def heard_from(device: Device) -> bool:
    """Says whether the room may have changed."""
    now, before = timezone.now(), device.heard_at
    if now - before < _NOTED_EVERY:
        return False
    room = device.room
    devices = quick_rows.devices_in(room)
    is_lull = len(devices) > 1 and now - max(each.heard_at for each in devices) > _LULL
    if is_lull or (room.is_held and len(devices) > 1):
        # First, so that another device which wakes at this instant finds it.
        Attendance.objects.update_or_create(room=room, defaults={"woke_at": now})
    quick_rows.note_heard(device, now)
    has_one_host = room.is_in_class or sum(each.is_host for each in devices) == 1
    if has_one_host and not any(is_quiet(each) or each.paused_at for each in devices):
        return False
    take_attendance(room)
    return True


@contextmanager
def alone_in(room: Room) -> Iterator[None]:
    """Whoever else changes this room waits. A write locks it on SQLite and PostgreSQL alike."""
    with transaction.atomic():
        Room.objects.filter(id=room.id).update(revision=F("revision"))
        yield


def take_attendance(room: Room) -> None:
    """Tells the game whom not to wait for. It changes nothing if all is as it was."""
    with alone_in(room):
        now, devices = timezone.now(), list(room.devices.order_by("id"))
        record = Attendance.objects.filter(room=room).first() or Attendance(room=room)
        # After a silence of all, each gets the usual time to be heard again.
        is_waking = record.woke_at is not None and now - record.woke_at <= _QUIET
        awake = [device for device in devices if not is_quiet(device)]
        playing = {each.id for each in awake if len(devices) == 1 or not _is_on_a_break(each, now)}
        holders = dict(room.seats.order_by("number").values_list("number", "device"))
        # At a real table the children are still there, and any of their devices serves them all.
        is_served = room.is_at_a_real_table and not playing.isdisjoint(holders.values())
        away = [
            number
            for number, holder in ({} if is_served else holders).items()
            if holder not in playing and (not is_waking or holder is None or number in record.away)
        ]
        if not awake:
            return
        if away != record.away:
            record.away = away
            record.save()
            moves.give_order(room, Away(tuple(away)))
        if not is_waking and _pass_on_duties(room, devices, awake):
            live.changed(room)


def _is_on_a_break(device: Device, now: datetime) -> bool:
    return device.paused_at is not None and now - device.paused_at > _LONG_BREAK


def _pass_on_duties(room: Room, devices: list[Device], awake: list[Device]) -> int:
    """Gives the number of changes. A host that is quiet gets its rights back when it returns."""
    changes = 0
    hosts = [device.id for device in awake if device.is_host]
    if len(hosts) > 1:
        changes += room.devices.filter(id__in=hosts[1:]).update(is_host=False)
    elif not hosts and not room.is_in_class:
        changes += room.devices.filter(id=awake[0].id).update(is_host=True)
    if any(each.speaks for each in devices) and not any(each.speaks for each in awake):
        changes += give_the_voice(room, min(awake, key=lambda each: not each.is_whiteboard))
    return changes


def give_the_voice(room: Room, device: Device) -> int:
    room.devices.update(speaks=False)
    return room.devices.filter(id=device.id).update(speaks=True)
