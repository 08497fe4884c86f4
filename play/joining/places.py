"""The places that a room has for a device, and how it takes one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from django.utils import timezone

from games.messages import Refused
from games.orders import Join
from games.players import PETS, Pet
from play import live, moves, rooms
from play.joining.attendance import alone_in, give_the_voice, is_quiet, take_attendance
from play.models import Device, Room, Seat
from play.registry import SCREENS

MOST_DEVICES = 16

_Status = Literal["mine", "free", "spare", "asleep", "new", "taken"]


class NoWayIn(Exception):
    def __init__(self, reason: Literal["locked", "crowded"]) -> None:
        self.reason = reason


class Taken(Exception):
    """Somebody else was quicker. Nothing has changed."""


@dataclass(frozen=True)
class _Place:
    pet: Pet
    status: _Status


def places_in(room: Room, device: Device | None) -> list[_Place]:
    """The pets that play, and those that may come late."""
    seats = {seat.pet: seat for seat in room.seats.select_related("device").order_by("number")}
    held = Counter(seat.device_id for seat in seats.values())
    places = [_Place(pet, _status(seats[pet], device, held)) for pet in PETS if pet in seats]
    if room.is_locked and device is None:
        return [each if each.status == "asleep" else _Place(each.pet, "taken") for each in places]
    table = rooms.table_of(room)
    if len(seats) < SCREENS[table.game.key].most_pets and not (
        table.is_over or room.is_at_a_real_table
    ):
        places += [_Place(pet, "new") for pet in PETS if pet not in seats]
    return places


def is_closed(room: Room) -> bool:
    """To new devices. A locked table still takes one in place of a device that has gone quiet."""
    return room.is_locked and not _sleeping_pets(room)


def _sleeping_pets(room: Room) -> list[str]:
    seats = room.seats.select_related("device")
    return [seat.pet for seat in seats if seat.device and is_quiet(seat.device)]


def _status(seat: Seat, asking: Device | None, held: Counter[int | None]) -> _Status:
    holder = seat.device
    if holder is None:
        return "free"
    if holder == asking:
        return "mine"
    if is_quiet(holder):
        return "asleep"
    return "spare" if holder.is_whiteboard or held[holder.id] > 1 else "taken"


def seat_without_asking(room: Room, token: str) -> bool:
    """Seats a device if there is nothing to choose. Raises `NoWayIn`.

    The first to come plays for the whole table, until others come and take a pet.
    """
    with alone_in(room):
        if all(is_quiet(device) for device in room.devices.all()):
            device = _let_in(room, token, _sleeping_pets(room))
            room.seats.update(device=device)
            give_the_voice(room, device)
            _tell_all(room)
            return True
        left = [place for place in places_in(room, None) if place.status != "taken"]
        if [place.status for place in left] == ["free"]:
            take_place(room, token, [left[0].pet])
            return True
    return False


def take_place(room: Room, token: str, pets: list[Pet], *, whiteboard: bool = False) -> None:
    """With no pets, the device watches. Raises `Taken` or `NoWayIn`."""
    with alone_in(room):
        device = _let_in(room, token, pets)
        if not whiteboard:
            _take_pets(room, device, pets)
        else:
            # It plays for those who have no device yet, if nobody else does.
            if not any(each.device and not is_quiet(each.device) for each in room.seats.all()):
                room.seats.update(device=device)
            give_the_voice(room, device)
        room.devices.filter(id=device.id).update(is_whiteboard=whiteboard)
        _tell_all(room)


def _take_pets(room: Room, device: Device, pets: list[Pet]) -> None:
    had = list(device.seats.values_list("pet", flat=True))
    given_up = [pet for pet in had if pet not in pets]
    room.seats.filter(pet__in=given_up).update(device=None)
    for pet in (pet for pet in dict.fromkeys(pets) if pet not in had):
        status = {each.pet: each.status for each in places_in(room, device)}.get(pet, "taken")
        if status == "taken":
            raise Taken
        if status == "new":
            _come_late(room, pet)
        elif status == "spare" and given_up:
            # A swap: the other device is left with as many pets as it had.
            room.seats.filter(pet=given_up.pop()).update(device=room.seats.get(pet=pet).device)
        room.seats.filter(pet=pet).update(device=device)


def _come_late(room: Room, pet: Pet) -> None:
    try:
        moves.give_order(room, Join(pet))
    except Refused:
        raise Taken from None
    Seat.objects.create(room=room, number=room.seats.count(), pet=pet)


def _let_in(room: Room, token: str, pets: Sequence[str]) -> Device:
    if room.devices.filter(token=token).update(heard_at=timezone.now(), paused_at=None):
        return room.devices.get(token=token)
    is_locked = Room.objects.filter(id=room.id, is_locked=True).exists()
    if is_locked and not (pets and set(pets) <= set(_sleeping_pets(room))):
        raise NoWayIn("locked")
    devices = list(room.devices.order_by("heard_at"))
    if len(devices) >= MOST_DEVICES:
        gone = next((each for each in devices if is_quiet(each) and not each.seats.exists()), None)
        if gone is None:
            raise NoWayIn("crowded")
        gone.delete()
    return Device.objects.create(room=room, token=token)


def _tell_all(room: Room) -> None:
    take_attendance(room)
    live.changed(room)
