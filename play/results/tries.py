"""What children tried in a game, and what they confused it with."""

from typing import TypeAlias

from games.messages import Message
from games.pouch.sight import Sight as PouchSight
from games.town.riddle_game.sight import Sight as RiddleSight
from games.town.sight import Sight as TownSight
from play.results.models import Result, WrongTurn
from play.rooms import Table

#: A figure that was looked for or a hint that was heard, and the wrong figures or cards.
_Try: TypeAlias = tuple[str, list[str]]

#: At a real table, nobody has to say which wrong thing came out.
UNKNOWN = ""


def note_refusal(table: Table, refusal: Message) -> None:
    """A card that is turned too soon is laid at the door of the newest hint."""
    if refusal.code == "still_possible" and (hints := table.common_sight.hints):
        turn = WrongTurn(room=table.room, hint=hints[-1].hint, child=str(refusal.values["other"]))
        WrongTurn.objects.bulk_create([turn], ignore_conflicts=True)
        Result.objects.filter(room=table.room).delete()


def tries_at(table: Table) -> list[_Try]:
    """The radio sees no cards, and cards that turn by themselves can't be turned wrongly."""
    sight = table.common_sight
    if isinstance(sight, PouchSight):
        return [
            (each.figure, [each.opened or UNKNOWN] if each.result == "missed" else [])
            for each in sight.searches
            if each.result != "skipped" and each.figure
        ]
    is_by_hand = isinstance(sight, TownSight) and not sight.options.turns_cards
    if is_by_hand or isinstance(sight, RiddleSight):
        wrong = list(WrongTurn.objects.filter(room=table.room).order_by("id"))
        return [
            (given.hint, [each.child for each in wrong if each.hint == given.hint])
            for given in sight.hints
        ]
    return []
