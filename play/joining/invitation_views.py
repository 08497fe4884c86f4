"""The invitation that a room shows, and who has come."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from media.links import link_to
from play import rooms
from play.joining.attendance import is_quiet
from play.joining.codes import code_of
from play.joining.pages import page
from play.models import Device


@require_safe
@never_cache
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    device = get_object_or_404(Device.objects.select_related("room"), token=token)
    room = device.room
    if rooms.is_taken_down(room):
        raise Http404
    context = _arrivals(device)
    if "arrivals" in request.GET:
        return page(request, room, "_arrivals.html", context)
    context |= {
        "is_locked": room.is_locked,
        "code": code_of(room),
        "link": link_to(request, reverse("play:join", args=[room.key])),
        "door": link_to(request, reverse("play:enter_code")).url.partition("://")[2].rstrip("/"),
    }
    return page(request, room, "_invitation.html", context)


def _arrivals(asking: Device) -> dict[str, Any]:
    seats = list(asking.room.seats.order_by("number"))
    devices = [
        (device, [seat.pet for seat in seats if seat.device_id == device.id])
        for device in asking.room.devices.order_by("id")
        if device == asking or not is_quiet(device)
    ]
    return {"device": asking, "devices": devices}
