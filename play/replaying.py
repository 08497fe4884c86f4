"""Works a room's state out again from its seed and its log, which is how a move is taken back."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from games.messages import Refused
from games.orders import ORDER
from play.models import Move
from play.rooms import Table


def state_before_last_move(table: Table) -> Any | None:
    """None if no move stands. Pauses since then are kept, so a real clock stays right."""
    entries = _standing(table.room.moves.order_by("revision", "id"))
    # After an upgrade the log may give another game, which must not take the place of this one.
    if _replay(table, entries) != table.state:
        return None
    return _replay(table, entries) if _drop_last_move(entries) else None


def _standing(log: Iterable[Move]) -> list[Move]:
    entries: list[Move] = []
    for entry in log:
        if entry.kind == Move.Kind.BACK:
            _drop_last_move(entries)
        else:
            entries.append(entry)
    return entries


def _drop_last_move(entries: list[Move]) -> bool:
    last = next((entry for entry in reversed(entries) if entry.kind == Move.Kind.MOVE), None)
    if last:
        entries.remove(last)
    return last is not None


def _replay(table: Table, entries: list[Move]) -> Any:
    game, content, room = table.game, table.published.content, table.room
    state = game.start(content, game.options.model_validate(room.options), room.seed)
    for entry in entries:
        # An aside may no longer fit, now that a move before it is gone.
        with suppress(Refused):
            if entry.kind == Move.Kind.ORDER:
                state = game.obey(content, state, ORDER.validate_json(entry.move), entry.at)
            else:
                move = game.move.validate_json(entry.move)
                state = game.play(content, state, entry.seat, move, entry.at)
    return state
