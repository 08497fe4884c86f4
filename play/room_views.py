"""A room's page, the taps on it, and its heartbeat.

The token in the address is all the proof that a device has and needs. No cookie is read, so there
is nothing that a forged request could ride on.
"""

import re
from dataclasses import replace
from urllib.parse import quote

from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from games.messages import Message
from games.players import PETS
from media.languages import product_language
from play import live, rooms
from play.classes.timekeeping import keep_time
from play.joining import attendance
from play.joining.pages import closed
from play.live import standing
from play.live.drawing import own_table, page_around
from play.live.tickets import stream_path
from play.models import Device, Move, Room
from play.moves import Tap, make_move
from play.playing_again import play_again
from play.replaying import why_not_back


@require_safe
@never_cache
def room(request: HttpRequest, token: str) -> HttpResponse:
    try:
        table = _heard(token).table()
    except Http404:
        return closed(request, "gone")
    assert table.device
    more = {
        "token": token,
        "device": table.device,
        "standing": standing.standing_of(table),
        "standing_json": standing.written(table),
        "stream_path": stream_path(table.device),
        "all_pets": PETS,
        "pets_playing": [seat.pet for seat in table.room.seats.order_by("number")],
    }
    page = f"play/{table.game.key}/room.html"
    return HttpResponse(page_around(table, lambda own: render_to_string(page, own | more, request)))


@csrf_exempt
@require_POST
def move(request: HttpRequest, token: str) -> HttpResponse:
    table, form = _heard(token).table(), request.POST
    revision, tap = table.room.revision, _read_tap(table, form)
    table, refusal = make_move(table, tap)
    if refusal and tap.kind == Move.Kind.BACK:
        answer = _answer(request, table)
        with translation.override(product_language(table.published.content.language)):
            answer["Room-Notice"] = quote(why_not_back(refusal))
        return answer
    if "quiet" not in form:
        return _answer(request, table, refusal)
    if "clock" in form or table.is_over or table.room.revision != revision:
        return _answer(request, table)
    return _only_revision(table.room)


@csrf_exempt
@require_POST
def heartbeat(request: HttpRequest, token: str) -> HttpResponse:
    """Says that the device is awake. It gets the table, unless it has that of `since`.

    With `peek` it is only told the revision, since its stream is about to bring the table.
    """
    visit, form = _heard(token), request.POST
    if _note_choices(visit.device, form):
        visit = rooms.visit_or_404(token)
    room = visit.device.room
    if form.get("room") == room.key and ("peek" in form or form.get("since") == str(room.revision)):
        return _only_revision(room)
    return _answer(request, visit.table())


@csrf_exempt
@require_POST
def again(_request: HttpRequest, token: str) -> HttpResponse:
    return redirect(play_again(token))


def _heard(token: str) -> rooms.Visit:
    visit = rooms.visit_or_404(token)
    device, before = visit.device, visit.device.heard_at
    has_changed = attendance.heard_from(device)
    if device.heard_at != before and device.room.is_in_class:
        has_changed |= keep_time(device.room)
    # Either may have changed the game, or who speaks.
    return rooms.visit_or_404(token) if has_changed else visit


def _note_choices(device: Device, form: QueryDict) -> bool:
    changes: dict[str, object] = {}
    if ("paused" in form) != (device.paused_at is not None):
        changes["paused_at"] = timezone.now() if "paused" in form else None
    if "speaks" in form and (form["speaks"] == "true") != device.speaks:
        changes["speaks"] = not device.speaks
    if changes:
        with transaction.atomic():
            live.changed(device.room)
            Device.objects.filter(id=device.id).update(**changes)
            attendance.take_attendance(device.room)
    return bool(changes)


def _read_tap(table: rooms.Table, form: QueryDict) -> Tap:
    is_back = form.get("move") == "back"
    kind = Move.Kind.BACK if is_back else Move.Kind.ASIDE if "quiet" in form else Move.Kind.MOVE
    try:
        tap = Tap(
            id=str(form["id"]),
            moment=int(str(form["moment"])),
            move=None if is_back else table.game.move.validate_json(str(form["move"])),
            seat=int(str(form["seat"])) if "seat" in form else None,
            kind=kind,
        )
    except (KeyError, ValueError) as error:
        raise BadRequest("A tap needs an id, a moment and a move of this game.") from error
    if not re.fullmatch(r"[A-Za-z0-9-]{1,64}", tap.id):
        raise BadRequest("A tap needs a plain id.")
    # A tap that was on its way while the device was taken to the next game is stale.
    return tap if form.get("room", table.room.key) == table.room.key else replace(tap, moment=-1)


def _answer(
    request: HttpRequest, table: rooms.Table, refusal: Message | None = None
) -> HttpResponse:
    drawn, headers = own_table(table, refusal), {standing.HEADER: standing.written(table)}
    if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", ""):
        return HttpResponse(drawn.as_gzip(), headers=headers | {"Content-Encoding": "gzip"})
    return HttpResponse(drawn.plain, headers=headers)


def _only_revision(room: Room) -> HttpResponse:
    return HttpResponse(status=204, headers={"Room-Revision": str(room.revision)})
