"""Opens a room, and finds it again by a device's token."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Max
from django.http import Http404

from authoring import versions
from games.game import AnyGame
from games.registry import ON_SCREEN, WAYS
from play import quick_rows
from play.models import Device, Move, Room, Seat


def game_of(published: versions.Published, way: str) -> AnyGame:
    return WAYS[published.game][way]


@dataclass
class _Member:
    """A device, as the others in its room know it."""

    id: int
    is_resting: bool
    seats: list[int] = field(default_factory=list)
    pets: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Table:
    """A room as it stands, and the seats in it that one device holds."""

    room: Room
    published: versions.Published
    state: Any
    #: None for the table as all see it.
    device: Device | None
    seats: list[int]
    company: list[_Member]
    #: The revision of the move or order that has just been made.
    new_step: int | None = None

    @property
    def game(self) -> AnyGame:
        return game_of(self.published, self.room.way)

    @cached_property
    def due(self) -> list[int]:
        return self.game.due(self.state)

    @property
    def taps_for_all(self) -> bool:
        """A whiteboard does, except in a race, where nobody is up. At a real table, all do."""
        if self.room.is_at_a_real_table and self.seats:
            return True
        return bool(self.device and self.device.is_whiteboard and not self.room.options.get("race"))

    @property
    def takes_adults_moves(self) -> bool:
        if self.device is None:
            return True
        return not self.room.is_in_class and (self.device.is_host or len(self.company) == 1)

    @property
    def seat(self) -> int | None:
        """Whose sight the device gets. On a shared device, that is whoever the game waits for."""
        mine = [seat for seat in self.due if seat in self.seats]
        if not mine and self.taps_for_all:
            held = {seat for member in self.company for seat in member.seats}
            mine = [seat for seat in self.due if seat not in held]
        return next(iter(mine or self.seats), None)

    @cached_property
    def sight(self) -> Any:
        if self.game.all_see_the_same or self.seat is None:
            return self.common_sight
        return self.game.see(self.published.content, self.state, self.seat)

    @cached_property
    def common_sight(self) -> Any:
        return self.game.see(self.published.content, self.state, None)

    @property
    def step(self) -> int:
        """Unlike the revision, it changes only when there is something to act out and to say."""
        if self.new_step is not None or not self.room.revision:
            return self.new_step or 0
        steps = self.room.moves.exclude(kind=Move.Kind.ASIDE)
        return steps.aggregate(last=Max("revision"))["last"] or 0

    @property
    def is_over(self) -> bool:
        return self.game.outcome(self.state) is not None


def new_room(
    published: versions.Published, chosen: dict[str, Any], *, way: str = ON_SCREEN, **more: Any
) -> Room:
    """A game whose seats are all free. `more` are further fields of the room.

    Raises pydantic's `ValidationError` or the rules' `Refused` if the options won't do.
    """
    game = game_of(published, way)
    options = game.options.model_validate(game.usual_options(published.content) | chosen)
    seed = secrets.token_hex(16)
    state = game.start(published.content, options, seed)
    with transaction.atomic():
        room = Room.objects.create(
            version_id=published.id,
            way=way,
            seed=seed,
            options=options.model_dump(mode="json"),
            state=game.state.dump_json(state).decode(),
            **more,
        )
        Seat.objects.bulk_create(
            Seat(room=room, number=number, pet=pet) for number, pet in enumerate(options.pets)
        )
    return room


def open_room(
    published: versions.Published, chosen: dict[str, Any], *, way: str = ON_SCREEN
) -> str:
    """Starts a game on one device, and gives that device's token."""
    room = new_room(published, chosen, way=way)
    with transaction.atomic():
        device = Device.objects.create(room=room, is_host=True, speaks=True)
        room.seats.update(device=device)
    return device.token


def table_of(room: Room, device: Device | None = None) -> Table:
    published = versions.by_id(room.version_id)
    if device and published.is_taken_down:
        raise Http404
    return _table(room, published, device)


def _table(room: Room, published: versions.Published, device: Device | None) -> Table:
    state = game_of(published, room.way).state.validate_json(room.state)
    members: dict[int, _Member] = {}
    for number, is_resting, seat, pet in quick_rows.seating_in(room):
        member = members.setdefault(number, _Member(number, bool(is_resting)))
        if seat is not None:
            member.seats.append(seat)
            member.pets.append(pet)
    seats = members[device.id].seats if device and device.id in members else []
    return Table(room, published, state, device, seats, list(members.values()))


def is_taken_down(room: Room) -> bool:
    return versions.by_id(room.version_id).is_taken_down


class Visit(NamedTuple):
    """A device in a room that goes on. Most heartbeats need no more than this."""

    device: Device
    published: versions.Published

    def table(self) -> Table:
        return _table(self.device.room, self.published, self.device)


def device_or_404(token: str) -> Device:
    if device := quick_rows.device_with_room(token):
        return device
    raise Http404


def visit_or_404(token: str) -> Visit:
    device = device_or_404(token)
    published = versions.by_id(device.room.version_id)
    if published.is_taken_down:
        raise Http404
    return Visit(device, published)


def table_or_404(token: str) -> Table:
    return visit_or_404(token).table()
