"""What a teacher can do to one table. Each control answers with what happened."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from games.messages import Refused
from games.orders import GiveHint, MoreTime, Order
from play import live
from play.classes import dealing
from play.classes.models import Lesson, TableGame
from play.classes.releasing import release_for_one
from play.joining.seating import remove_device
from play.models import Move, Room
from play.moves import Tap, give_order, make_move
from play.replaying import why_not_back
from play.rooms import Table, table_of
from play.setups import WontDo


@dataclass(frozen=True)
class AtTable:
    """A control's form, and the table that it is for."""

    lesson: Lesson
    game: TableGame
    room: Room
    form: QueryDict


def _pause(asked: AtTable) -> str:
    _set_paused(asked, is_paused=True)
    return _("It is paused.")


def _resume(asked: AtTable) -> str:
    if asked.lesson.is_paused:
        raise WontDo(_("The whole class is paused. Let all tables carry on first."))
    _set_paused(asked, is_paused=False)
    return _("It carries on.")


def _set_paused(asked: AtTable, *, is_paused: bool) -> None:
    asked.game.is_paused = is_paused
    asked.game.save(update_fields=["is_paused"])
    dealing.conform(asked.lesson, asked.game)


def _hint(asked: AtTable) -> str:
    if asked.room.is_held:
        raise WontDo(
            _("It is paused, so the children wouldn’t hear a hint. Let it carry on first.")
        )
    if not _obeys(asked, GiveHint()):
        raise WontDo(_("The game has no hint to give just now."))
    return _("It has been given a hint.")


def _release(asked: AtTable) -> str:
    return release_for_one(asked.lesson, asked.game.table.number, asked.form)


def _more_time(asked: AtTable) -> str:
    if not _obeys(asked, MoreTime()):
        raise WontDo(_("Its game isn’t short of time, so nothing was changed."))
    return _("Its game has been made longer.")


def _obeys(asked: AtTable, order: Order) -> bool:
    before = _unfinished(asked)
    try:
        return bool(give_order(asked.room, order).state != before.state)
    except Refused:
        return False


def _skip(asked: AtTable) -> str:
    table = _as_she_saw_it(asked, _unfinished(asked))
    move = table.game.skip(table.state)
    if move is None or not _moves(asked, table, move, Move.Kind.MOVE):
        raise WontDo(_("There is no turn to skip just now."))
    return _("The turn was skipped.")


def _back(asked: AtTable) -> str:
    if not _moves(asked, _as_she_saw_it(asked, table_of(asked.room)), None, Move.Kind.BACK):
        raise WontDo(_("There is no move to take back."))
    return _("The last move was taken back.")


def _moves(asked: AtTable, table: Table, move: object, kind: Move.Kind) -> bool:
    seat = next(iter(table.game.due(table.state)), 0)
    tap = Tap(secrets.token_hex(8), table.game.moment(table.state), move, seat, kind)
    _table, refusal = make_move(table, tap)
    TableGame.objects.filter(id=asked.game.id).update(idle_at=timezone.now())
    if refusal and kind == Move.Kind.BACK:
        raise WontDo(why_not_back(refusal))
    return asked.room.moves.filter(tap=tap.id).exists()


def _unfinished(asked: AtTable) -> Table:
    table = table_of(asked.room)
    if table.is_over:
        raise WontDo(_("Its game is over."))
    return table


def _as_she_saw_it(asked: AtTable, table: Table) -> Table:
    if asked.form.get("moment") != str(table.game.moment(table.state)):
        raise WontDo(_("The children have just moved on, so nothing was changed."))
    return table


def _restart(asked: AtTable) -> str:
    if asked.lesson.is_finishing:
        raise WontDo(_("The lesson is in its last round. Give the class more minutes first."))
    if asked.form.get("game") != str(asked.game.id):
        raise WontDo(_("It has just begun a new game, so nothing was changed."))
    dealing.deal(asked.lesson, asked.game.table, after=asked.room)
    return _("It has a new game.")


def _lock(asked: AtTable) -> str:
    live.changed(asked.room, is_locked=True)
    return _("It is locked. No further device can join.")


def _unlock(asked: AtTable) -> str:
    live.changed(asked.room, is_locked=False)
    return _("It is open to further devices.")


def _remove(asked: AtTable) -> str:
    devices = {str(device.id): device for device in asked.room.devices.all()}
    if (device := devices.get(str(asked.form.get("device")))) is None:
        raise WontDo(_("That device is no longer there."))
    remove_device(device)
    return _("The device was removed, and its pets are free. Lock the table to keep it out.")


CONTROLS: dict[str, Callable[[AtTable], str]] = {
    "pause": _pause,
    "resume": _resume,
    "hint": _hint,
    "release": _release,
    "more_time": _more_time,
    "skip": _skip,
    "back": _back,
    "restart": _restart,
    "lock": _lock,
    "unlock": _unlock,
    "remove": _remove,
}
