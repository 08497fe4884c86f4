"""A table that finishes early may play again, for as long as the lesson goes on."""

from django.db.models import QuerySet

from play.classes.dealing import deal
from play.classes.models import TableGame
from play.models import Room


def may_play_again(room: Room) -> bool:
    return _going_on(room).exists()


def play_again(room: Room) -> bool:
    """Whether the table has a new game. The caller is alone in the room, whose game is over."""
    game = _going_on(room).select_related("lesson", "table").first()
    if game:
        deal(game.lesson, game.table, after=room)
    return game is not None


def _going_on(room: Room) -> QuerySet[TableGame]:
    return TableGame.objects.filter(
        room=room,
        is_current=True,
        is_paused=False,
        lesson__ended_at=None,
        lesson__is_paused=False,
        lesson__is_finishing=False,
    )
