"""A room's page, and the taps on it.

The token in the address is all the proof that a device has and needs. No cookie is read, so there
is nothing that a forged request could ride on.
"""

import re

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from pydantic import ValidationError

from authoring import versions
from games.messages import Message, Refused
from media.addresses import pictures_under
from media.languages import product_language
from play import rooms
from play.models import Move
from play.moves import Tap, make_move
from play.registry import SCREENS


@require_safe
@never_cache
def room(request: HttpRequest, token: str) -> HttpResponse:
    table = rooms.table_or_404(token)
    return _show(request, table, f"play/{table.published.game}/room.html")


@csrf_exempt
@require_POST
def move(request: HttpRequest, token: str) -> HttpResponse:
    table = rooms.table_or_404(token)
    table, refusal = make_move(table, _read_tap(table, request.POST))
    if "quiet" in request.POST and not table.is_over:
        return HttpResponse(status=204)
    return _show(request, table, "play/_table.html", refusal)


@csrf_exempt
@require_POST
def again(_request: HttpRequest, token: str) -> HttpResponse:
    """A new game with the same choices, on the pack's newest version."""
    table = rooms.table_or_404(token)
    old = table.published
    published = versions.by_key(old.key) if old.is_playtest else versions.live(old.slug)
    if published is None:
        return redirect("play:library")
    try:
        return redirect("play:room", rooms.open_room(published, table.room.options))
    except (Refused, ValidationError):
        return redirect("play:setup", published.key)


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
    if not re.fullmatch(r"[A-Za-z0-9-]{1,64}", tap.id) or tap.seat not in (None, *table.seats):
        raise BadRequest("A tap needs a plain id, and a seat that this device holds.")
    return tap


def _show(
    request: HttpRequest, table: rooms.Table, template: str, refusal: Message | None = None
) -> HttpResponse:
    published, content = table.published, table.published.content
    sight = table.game.see(content, table.state, table.seat)
    language = product_language(content.language)
    pictures_at = reverse("play:room", args=[table.token])
    with translation.override(language), pictures_under(pictures_at):
        # The state stays here: a template is given sight, and never the table.
        context = {
            "published": published,
            "content": content,
            "sight": sight,
            "token": table.token,
            "pets_playing": table.room.options["pets"],
            "spoken_language": language,
            "revision": table.room.revision,
            "moment": table.game.moment(table.state),
            "is_over": table.is_over,
            "refusal": refusal,
            **SCREENS[published.game].present(content, sight, refusal),
        }
        return render(request, template, context)
