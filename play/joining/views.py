"""The way from a room's link to a seat. No GET changes anything, as link previews fetch links.

No cookie is read, so there is nothing that a forged request could ride on.
"""

import secrets
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.players import PETS
from play import rooms
from play.joining import places, seating
from play.joining.models import Forwarding
from play.joining.pages import closed, page
from play.models import Device, Room

_METHODS = ["GET", "HEAD", "POST"]
_MOST_REMEMBERED = 20


@csrf_exempt
@never_cache
@require_http_methods(_METHODS)
def join(request: HttpRequest, key: str) -> HttpResponse:
    """The page sends its form by itself, with the tokens that the browser remembers."""
    if (room := _room(key)) is None:
        return closed(request, "gone")
    if request.method != "POST":
        return page(request, room, "door.html", {"ticket": secrets.token_hex(16)})
    token = _token(request, room)
    known = [token, *request.POST.get("known", "").replace("\0", "").split()[:_MOST_REMEMBERED]]
    device = room.devices.filter(token__in=known).order_by("-heard_at").first()
    if device and (device.is_whiteboard or device.seats.exists()):
        return redirect("play:room", device.token)
    if not device and places.is_closed(room):
        return closed(request, "locked", room)
    token = device.token if device else token
    try:
        if places.seat_without_asking(room, token):
            return redirect("play:room", token)
    except places.NoWayIn as refusal:
        return closed(request, refusal.reason, room)
    return redirect("play:seat", token) if device else redirect("play:who", room.key)


@csrf_exempt
@never_cache
@require_http_methods(_METHODS)
def who(request: HttpRequest, key: str) -> HttpResponse:
    if (room := _room(key)) is None:
        return closed(request, "gone")
    if request.method == "POST":
        return _choose(request, room, None)
    return closed(request, "locked", room) if places.is_closed(room) else _ask(request, room, None)


@csrf_exempt
@never_cache
@require_http_methods(_METHODS)
def seat(request: HttpRequest, token: str) -> HttpResponse:
    """The same question for a device that is in the room already."""
    device = Device.objects.select_related("room").filter(token=token).first()
    if device is None or rooms.is_taken_down(device.room):
        return closed(request, "gone")
    if request.method != "POST":
        return _ask(request, device.room, device)
    if request.POST.get("as") == "gone":
        seating.remove_device(device)
        return redirect("play:library")
    return _choose(request, device.room, device)


def _choose(request: HttpRequest, room: Room, device: Device | None) -> HttpResponse:
    role, asked = request.POST.get("as"), request.POST.getlist("pets")
    if role not in (None, "watcher", "whiteboard") or not set(asked) <= set(PETS):
        raise BadRequest("Choose pets of this game, to watch, or to be the whiteboard.")
    if not (role or asked):
        return _ask(request, room, device, "none", 422)
    token = device.token if device else _token(request, room)
    pets = [] if role else [pet for pet in PETS if pet in asked]
    try:
        places.take_place(room, token, pets, whiteboard=role == "whiteboard")
    except places.Taken:
        return _ask(request, room, device, "taken", 409)
    except places.NoWayIn as refusal:
        return closed(request, refusal.reason, room)
    return redirect("play:room", token)


def _ask(
    request: HttpRequest, room: Room, device: Device | None, problem: str = "", status: int = 200
) -> HttpResponse:
    offered = places.places_in(room, device)
    state = ".".join(f"{place.pet}-{place.status}" for place in offered)
    if request.GET.get("seen") == state:
        return HttpResponse(status=204)
    open_places = sum(place.status != "taken" for place in offered)
    context: dict[str, Any] = {
        "device": device,
        "here": request.path,
        "back": reverse("play:room", args=[device.token]) if device else "",
        "ticket": secrets.token_hex(16),
        "places": offered,
        "state": state,
        "open_places": open_places,
        "several": "several" in request.GET and open_places > 1,
        "only_replaces": room.is_locked and device is None,
        "problem": problem,
    }
    return page(request, room, "who.html", context, status)


def _room(key: str) -> Room | None:
    forwarding = Forwarding.objects.select_related("to").filter(room__key=key).first()
    room = forwarding.to if forwarding else Room.objects.filter(key=key).first()
    return None if room is None or rooms.is_taken_down(room) else room


def _token(request: HttpRequest, room: Room) -> str:
    """A form that is sent twice makes one device."""
    ticket = request.POST.get("ticket", "")
    if len(ticket) < 32:
        ticket = secrets.token_hex(16)
    return salted_hmac("play.joining.token", room.key + ticket, algorithm="sha256").hexdigest()[:32]
