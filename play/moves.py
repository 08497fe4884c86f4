"""The way of a move: load the state, call the rule, and store the result if nobody was quicker."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.messages import Message, Refused
from play.models import Move, Room
from play.replaying import state_before_last_move
from play.rooms import Table, table_or_404


@dataclass(frozen=True)
class Tap:
    #: Made up by the device, so that a tap which is sent twice counts once.
    id: str
    #: The turn or shuffle that the player was looking at.
    moment: int
    #: None for a tap that takes the last move back.
    move: Any
    #: None on a shared device: the tap is for whoever is up.
    seat: int | None = None
    kind: Move.Kind = Move.Kind.MOVE


def make_move(table: Table, tap: Tap) -> tuple[Table, Message | None]:
    """Gives the table as it stands afterwards, and why the move was refused, if it was.

    A stale or repeated tap is no error: it gets the current table.
    """
    while not _is_spent(table, tap):
        seat, now = table.seat if tap.seat is None else tap.seat, timezone.now()
        try:
            state = _next_state(table, tap, seat, now)
        except Refused as refused:
            return table, refused.message
        if state is None:
            break
        if _store(table, tap, seat, now, state):
            return replace(table, state=state), None
        table = table_or_404(table.token)
    return table, None


def _is_spent(table: Table, tap: Tap) -> bool:
    if tap.moment != table.game.moment(table.state):
        return True
    if table.is_over and tap.kind != Move.Kind.BACK:
        return True
    return Move.objects.filter(room=table.room, tap=tap.id).exists()


def _next_state(table: Table, tap: Tap, seat: int, now: datetime) -> Any | None:
    if tap.kind == Move.Kind.BACK:
        return state_before_last_move(table)
    return table.game.play(table.published.content, table.state, seat, tap.move, now.timestamp())


@transaction.atomic
def _store(table: Table, tap: Tap, seat: int, now: datetime, state: Any) -> bool:
    room = table.room
    if not Room.objects.filter(id=room.id, revision=room.revision).update(
        state=table.game.state.dump_json(state).decode(), revision=room.revision + 1, moved_at=now
    ):
        return False
    room.revision += 1
    Move.objects.create(
        room=room,
        revision=room.revision,
        tap=tap.id,
        seat=seat,
        kind=tap.kind,
        move="" if tap.move is None else table.game.move.dump_json(tap.move).decode(),
        at=now.timestamp(),
    )
    return True
