"""The way of a move: load the state, call the rule, and store the result if nobody was quicker."""

from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.messages import Message, Refused
from play.models import Move, Room
from play.rooms import Table, table_or_404


@dataclass(frozen=True)
class Tap:
    #: Made up by the device, so that a tap which is sent twice counts once.
    id: str
    #: The turn or shuffle that the player was looking at.
    moment: int
    move: Any
    #: None on a shared device: the tap is for whoever is up.
    seat: int | None = None


def make_move(table: Table, tap: Tap) -> tuple[Table, Message | None]:
    """Gives the table as it stands afterwards, and why the move was refused, if it was.

    A stale or repeated tap is no error: it gets the current table.
    """
    while not _is_spent(table, tap):
        seat, now = table.seat if tap.seat is None else tap.seat, timezone.now()
        try:
            state = table.game.play(
                table.published.content, table.state, seat, tap.move, now.timestamp()
            )
        except Refused as refused:
            return table, refused.message

        room = table.room
        with transaction.atomic():
            if Room.objects.filter(id=room.id, revision=room.revision).update(
                state=table.game.state.dump_json(state).decode(),
                revision=room.revision + 1,
                moved_at=now,
            ):
                room.revision += 1
                Move.objects.create(
                    room=room,
                    revision=room.revision,
                    tap=tap.id,
                    seat=seat,
                    move=table.game.move.dump_json(tap.move).decode(),
                    at=now.timestamp(),
                )
                return replace(table, state=state), None
        table = table_or_404(table.token)
    return table, None


def _is_spent(table: Table, tap: Tap) -> bool:
    if table.is_over or tap.moment != table.game.moment(table.state):
        return True
    return Move.objects.filter(room=table.room, tap=tap.id).exists()
