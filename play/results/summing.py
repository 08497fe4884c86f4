"""Works results out from rooms, when somebody asks and before a room is deleted."""

from itertools import pairwise

from django.db.models import F, QuerySet

from games.orders import ORDER, GiveHint
from play.classes.models import TableGame
from play.models import Move, Room
from play.results.models import Result
from play.results.tries import tries_at
from play.rooms import Table, table_of

# After so long with no move the children were at break, or listening to the teacher.
_LONGEST_THOUGHT_SECONDS = 120


def bring_up_to_date(rooms: QuerySet[Room]) -> None:
    """A room in which nobody has moved has no result."""
    played = rooms.filter(id__in=Move.objects.filter(kind=Move.Kind.MOVE).values("room"))
    known = Result.objects.filter(room__isnull=False, revision=F("room__revision"))
    for room_id in list(played.exclude(id__in=known.values("room")).values_list("id", flat=True)):
        if room := Room.objects.filter(id=room_id).first():
            _sum_up(table_of(room))


def _sum_up(table: Table) -> None:
    room, log = table.room, list(table.room.moves.exclude(kind=Move.Kind.ASIDE).order_by("id"))
    progress = table.game.progress(table.published.content, table.state)
    times = [entry.at for entry in log if entry.kind == Move.Kind.MOVE]
    gaps = (later - earlier for earlier, later in pairwise(times))
    orders = [ORDER.validate_json(entry.move) for entry in log if entry.kind == Move.Kind.ORDER]
    values = {
        "revision": room.revision,
        "version_id": room.version_id,
        "table_game": TableGame.objects.filter(room=room).first(),
        "ending": _ending(table, is_last_round=progress.is_last_round),
        "players": room.seats.count(),
        "turns": table.common_sight.turns,
        "seconds": round(sum(gap for gap in gaps if 0 < gap <= _LONGEST_THOUGHT_SECONDS)),
        "done": progress.done,
        "of": progress.of,
        "helps": sum(isinstance(order, GiveHint) for order in orders),
        "tries": tries_at(table),
        "questions": [(each.key, each.wrong) for each in progress.questions],
    }
    Result.objects.update_or_create(room=room, defaults=values)


def _ending(table: Table, *, is_last_round: bool) -> Result.Ending:
    outcome = table.game.outcome(table.state)
    if outcome is None:
        return Result.Ending.OPEN
    if is_last_round:
        return Result.Ending.CUT_SHORT
    return Result.Ending.WON if outcome.won else Result.Ending.LOST
