"""Shows a page of this app in the language of the game that it leads to."""

from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation

from authoring import versions
from media.languages import product_language
from play.joining.places import MOST_DEVICES
from play.models import Room


def page(
    request: HttpRequest, room: Room, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    content = versions.by_id(room.version_id).content
    context = {"content": content, "room_key": room.key, "is_in_class": room.is_in_class, **context}
    with translation.override(product_language(content.language)):
        return render(request, f"play/joining/{template}", context, status=status)


def closed(
    request: HttpRequest, reason: Literal["gone", "locked", "crowded"], room: Room | None = None
) -> HttpResponse:
    """`gone` is for a device that was removed, and for a room that was deleted."""
    if room is None:
        return render(request, "play/joining/closed.html", {"reason": reason}, status=404)
    return page(request, room, "closed.html", {"reason": reason, "most_devices": MOST_DEVICES}, 403)
