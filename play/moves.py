"""The way of a move: load the state, call the rule, and store the result if nobody was quicker."""

import secrets
from dataclasses import dataclass, fields, replace
from datetime import datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.utils import timezone

from games.messages import Message, Refused
from games.orders import ORDER, GiveHint, Order
from play import quick_rows
from play.live.telling import push
from play.models import Move, Room
from play.replaying import state_before_last_move
from play.results.tries import note_refusal
from play.rooms import Table, table_of

#: What mere time changes in a sight. That is no news for the other devices.
_TICKING = frozenset({"moved_at", "minutes", "just_said"})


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

    A stale or repeated tap is no error: it gets the current table. Raises `PermissionDenied` for
    a move that is not this device's to make. A table with no device is the teacher's.
    """
    while (seat := _seat_for(table, tap)) is not None and not _is_spent(table, tap):
        now = timezone.now()
        try:
            state = _next_state(table, tap, seat, now)
        except Refused as refused:
            note_refusal(table, refused.message)
            has_counted = Move.objects.filter(room=table.room, tap=tap.id).exists()
            return table, None if has_counted else refused.message
        try:
            if after := _store(table, tap, seat, now, state):
                return after, None
        except IntegrityError:  # The log has this tap already.
            break
        table = table_of(Room.objects.get(id=table.room.id), table.device)
    return table, None


def give_order(room: Room, order: Order) -> Table:
    """Gives the table as all see it afterwards. Raises the rules' `Refused`."""
    tap = Tap(secrets.token_hex(8), 0, order, 0, Move.Kind.ORDER)
    while True:
        table, now = table_of(Room.objects.get(id=room.id)), timezone.now()
        state = table.game.obey(table.published.content, table.state, order, now.timestamp())
        if after := table if state == table.state else _store(table, tap, 0, now, state):
            return after


def _seat_for(table: Table, tap: Tap) -> int | None:
    """None for a device that only watches."""
    is_for_adults = tap.kind == Move.Kind.BACK or table.game.is_for_adults(tap.move)
    # At a real table the players judge for themselves, and so they mend their own slips.
    is_own_slip = tap.kind == Move.Kind.BACK and table.room.is_at_a_real_table
    if is_for_adults and not (table.takes_adults_moves or is_own_slip):
        raise PermissionDenied("This device may not make the adults' moves.")
    for_whoever_is_up = is_for_adults or table.taps_for_all or table.device is None
    if tap.seat is not None:
        if table.device and tap.seat not in table.seats + (table.due if for_whoever_is_up else []):
            raise PermissionDenied("This device doesn't hold that seat.")
        return tap.seat
    if for_whoever_is_up and table.seat not in table.due:
        return next(iter(table.due), 0)
    return table.seat


def _is_spent(table: Table, tap: Tap) -> bool:
    if table.device and table.room.is_held:
        return True
    # One device's pause must not stop the others.
    if table.device and len(table.company) > 1 and getattr(tap.move, "paused", False):
        return True
    if table.is_over and tap.kind != Move.Kind.BACK:
        return True
    return tap.moment != table.game.moment(table.state)


def _next_state(table: Table, tap: Tap, seat: int, now: datetime) -> Any:
    if tap.kind == Move.Kind.BACK:
        return state_before_last_move(table)
    return table.game.play(table.published.content, table.state, seat, tap.move, now.timestamp())


def _is_news(before: Table, after: Table) -> bool:
    unseen = _TICKING if len(before.company) > 1 else _TICKING | {"paused"}
    old, new = before.common_sight, after.common_sight
    names = (each.name for each in fields(old) if each.name not in unseen)
    return any(getattr(old, name) != getattr(new, name) for name in names)


def _store(table: Table, tap: Tap, seat: int, now: datetime, state: Any) -> Table | None:
    """None if somebody was quicker."""
    room, is_aside = table.room, tap.kind == Move.Kind.ASIDE
    after = replace(table, state=state, new_step=None if is_aside else room.revision + 1)
    is_news = not is_aside or _is_news(table, after)
    is_order = tap.kind == Move.Kind.ORDER
    is_progress = isinstance(tap.move, GiveHint) if is_order else not is_aside or after.is_over
    writer = ORDER if is_order else table.game.move
    entry = quick_rows.Entry(
        revision=room.revision + is_news,
        tap=tap.id,
        seat=seat,
        kind=tap.kind.value,
        move="" if tap.move is None else writer.dump_json(tap.move).decode(),
        at=now.timestamp(),
    )
    written = table.game.state.dump_json(state).decode()
    if not quick_rows.store_move(room, written, entry, moved_at=now if is_progress else None):
        return None
    if is_news:
        push(after)
    return after
