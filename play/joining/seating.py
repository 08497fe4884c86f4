"""How devices leave a room, alone or all together."""

from play import live
from play.joining.attendance import (
    alone_in,
    give_the_voice,
    is_quiet,
    take_attendance,
)
from play.joining.models import Attendance, Code, Forwarding
from play.models import Device, Room


def remove_device(device: Device) -> None:
    """Its token no longer works, and its pets are free."""
    room = device.room
    with alone_in(room):
        spoke = room.devices.filter(id=device.id, speaks=True).exists()
        room.devices.filter(id=device.id).delete()
        heir = room.devices.order_by("-speaks", "-heard_at").first()
        if spoke and heir and not heir.speaks:
            give_the_voice(room, heir)
        take_attendance(room)
        live.changed(room)


def move_devices(old_room: Room, new_room: Room) -> None:
    """The table goes on to another game, with its tokens, its codes and its link."""
    if old_room.id == new_room.id:
        return
    with alone_in(old_room), alone_in(new_room):
        holders: dict[str, int | None] = dict(old_room.seats.values_list("pet", "device"))
        old_room.seats.update(device=None)
        if new_room.devices.filter(speaks=True).exists():
            old_room.devices.update(speaks=False)
        old_room.devices.update(room=new_room)
        _keep_pets(new_room, holders)
        _forward(old_room, new_room)
        take_attendance(new_room)
        live.changed(old_room)
        live.changed(new_room)


def _keep_pets(room: Room, holders: dict[str, int | None]) -> None:
    """Pets that are new to the table go to players who have none, and then to whoever has most."""
    for seat in room.seats.filter(device=None, pet__in=holders):
        seat.device_id = holders[seat.pet]
        seat.save(update_fields=["device"])
    devices = sorted(room.devices.order_by("id"), key=is_quiet)
    players = [device for device in devices if device.id in holders.values()] or devices
    without = [device for device in players if not device.seats.exists()]
    # One device plays for the whole table, unless the pet's own player had left.
    for seat in room.seats.filter(device=None).order_by("number") if players else ():
        if without:
            seat.device = without.pop(0)
        elif seat.pet not in holders:
            seat.device = min(players, key=lambda each: (is_quiet(each), -each.seats.count()))
        seat.save(update_fields=["device"])


def _forward(old_room: Room, new_room: Room) -> None:
    Forwarding.objects.filter(room=new_room).delete()
    Forwarding.objects.filter(to=old_room).update(to=new_room)
    Forwarding.objects.update_or_create(room=old_room, defaults={"to": new_room})
    if Code.objects.filter(room=old_room).exists():
        Code.objects.filter(room=new_room).delete()
        Code.objects.filter(room=old_room).update(room=new_room)
    waking = Attendance.objects.filter(room=old_room).values_list("woke_at", flat=True).first()
    if waking:
        Attendance.objects.update_or_create(room=new_room, defaults={"woke_at": waking})
