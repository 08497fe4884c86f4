"""Opens a room, and finds it again by a device's token."""

import secrets
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.http import Http404

from authoring import versions
from games.game import AnyGame
from games.registry import GAMES
from play.models import Room, Seat


@dataclass(frozen=True)
class Table:
    """A room as it stands, and the seats in it that one device holds."""

    room: Room
    published: versions.Published
    state: Any
    token: str
    seats: list[int]

    @property
    def game(self) -> AnyGame:
        return GAMES[self.published.game]

    @property
    def seat(self) -> int:
        """On a shared device, whoever the game is waiting for holds it."""
        return next((s for s in self.game.due(self.state) if s in self.seats), self.seats[0])

    @property
    def is_over(self) -> bool:
        return self.game.outcome(self.state) is not None


def open_room(published: versions.Published, chosen: dict[str, Any]) -> str:
    """Starts a game on one device, and gives that device's token.

    Raises pydantic's `ValidationError` or the rules' `Refused` if the options won't do.
    """
    game = GAMES[published.game]
    options = game.options.model_validate(game.usual_options(published.content) | chosen)
    seed, token = secrets.token_hex(16), secrets.token_hex(16)
    state = game.start(published.content, options, seed)
    with transaction.atomic():
        room = Room.objects.create(
            version_id=published.id,
            seed=seed,
            options=options.model_dump(mode="json"),
            state=game.state.dump_json(state).decode(),
        )
        Seat.objects.bulk_create(
            Seat(room=room, number=number, pet=pet, token=token)
            for number, pet in enumerate(options.pets)
        )
    return token


def table_or_404(token: str) -> Table:
    seats = list(Seat.objects.filter(token=token).select_related("room").order_by("number"))
    if not seats:
        raise Http404
    room = seats[0].room
    published = versions.by_id(room.version_id)
    state = GAMES[published.game].state.validate_json(room.state)
    return Table(room, published, state, token, [seat.number for seat in seats])
