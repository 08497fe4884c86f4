"""What children tried in a game, and what they confused it with."""

from games.messages import Message
from play.registry import SCREENS
from play.results.charts import Try
from play.results.models import Result, WrongTurn
from play.rooms import Table


def note_refusal(table: Table, refusal: Message) -> None:
    """A card that is turned too soon is laid at the door of the newest hint."""
    if refusal.code == "still_possible" and (hints := table.common_sight.hints):
        turn = WrongTurn(room=table.room, hint=hints[-1].hint, child=str(refusal.values["other"]))
        WrongTurn.objects.bulk_create([turn], ignore_conflicts=True)
        Result.objects.filter(room=table.room).delete()


def tries_at(table: Table) -> list[Try]:
    wrong = WrongTurn.objects.filter(room=table.room).order_by("id").values_list("hint", "child")
    return SCREENS[table.game.key].tries(table.common_sight, wrong)
