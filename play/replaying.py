"""Works a room's state out again from its seed and its log, which is how a move is taken back."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext

from games.messages import Message, Refused
from games.orders import ORDER
from play.models import Move
from play.rooms import Table


def state_before_last_move(table: Table) -> Any:
    """Pauses since then are kept, so a real clock stays right. Raises `Refused` if it can't be."""
    entries = _standing(table.room.moves.order_by("revision", "id"))
    # After an upgrade the log may give another game, which must not take the place of this one.
    if _replay(table, entries) != table.state:
        raise Refused("log_differs")
    if not _drop_last_move(entries):
        raise Refused("no_move_stands")
    return _replay(table, entries)


def why_not_back(refusal: Message) -> str:
    """For the adult who asked."""
    if refusal.code == "no_move_stands":
        return gettext("There is no move to take back.")
    return gettext(
        "Pouchtown has been updated since this game began, so its moves can’t be taken back."
        " You can play on."
    )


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
