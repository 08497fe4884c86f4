"""Where a table's tablet waits for its game. The page asks again by POST, and needs no cookie."""

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from games.players import PETS
from play import rooms
from play.classes import dealing
from play.classes.again import may_play_again
from play.classes.locking import alone_with
from play.classes.models import ClassTable, Lesson
from play.classes.timekeeping import keep_time
from play.joining.attendance import heard_from
from play.joining.pages import closed
from play.models import Device, Room

_METHODS = ["GET", "HEAD", "POST"]


@csrf_exempt
@never_cache
@require_http_methods(_METHODS)
def card(request: HttpRequest, card: str) -> HttpResponse:
    table = ClassTable.objects.select_related("school_class").filter(card=card).first()
    if table is None:
        return _onward(request) or render(request, "classes/old_card.html", status=404)
    room = _room_of(table)
    if room is None and request.method == "POST" and table.school_class.lesson_id:
        room = _come_late(table)
    if room:
        return _onward(request) or redirect("play:join", room.key)
    return _wait(request, table)


@csrf_exempt
@never_cache
@require_http_methods(_METHODS)
def between(request: HttpRequest, token: str) -> HttpResponse:
    """For a device whose game is over. It stays at its table, and is brought to the next game."""
    device = Device.objects.select_related("room").filter(token=token).first()
    table = device and ClassTable.objects.filter(games__room=device.room).first()
    if not (device and table) or rooms.is_taken_down(device.room):
        return _onward(request) or closed(request, "gone")
    if request.method == "POST":
        heard_from(device)
        keep_time(device.room)
    if not rooms.table_of(device.room).is_over or may_play_again(device.room):
        return _onward(request) or redirect("play:room", token)
    return _wait(request, table)


def _room_of(table: ClassTable) -> Room | None:
    if table.school_class.lesson_id is None:
        return None
    return Room.objects.filter(
        table_game__table=table,
        table_game__lesson=table.school_class.lesson_id,
        table_game__is_current=True,
    ).first()


def _come_late(table: ClassTable) -> Room | None:
    """Children with a card aren't left waiting because the lesson began with fewer tables."""
    going_on = Lesson.objects.filter(
        school_class=table.school_class_id,
        school_class__lesson=F("id"),
        is_paused=False,
        is_finishing=False,
    )
    if not going_on.exists():
        return None
    with alone_with(table.school_class_id):
        if (lesson := going_on.first()) is None:
            return None
        game = dealing.current_games(lesson).filter(table=table, room__isnull=False).first()
        return (game or dealing.deal(lesson, table)).room


def _onward(request: HttpRequest) -> HttpResponse | None:
    """A waiting page loads itself again, so that the way back doesn't lead to it."""
    return HttpResponseClientRefresh() if request.method == "POST" else None


def _wait(request: HttpRequest, table: ClassTable) -> HttpResponse:
    if request.method == "POST":
        return HttpResponse(status=204)
    return render(request, "classes/waiting.html", {"sign": table.sign, "pets": PETS})
