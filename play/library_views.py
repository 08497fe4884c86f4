"""The way into a game: the library, a pack's page and the set-up. None of them needs a cookie."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from pydantic import ValidationError

from authoring import versions
from games.messages import Refused
from games.players import LEVELS, PETS
from games.registry import GAMES
from play import rooms
from play.registry import SCREENS


@require_safe
def library(request: HttpRequest) -> HttpResponse:
    packs = [(published, SCREENS[published.game]) for published in versions.listed()]
    return render(request, "play/library.html", {"packs": packs, "pets": PETS})


@require_safe
def pack(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "play/pack.html", _about(_or_404(versions.live(slug))))


@require_safe
def setup(request: HttpRequest, key: str) -> HttpResponse:
    return _setup_page(request, _or_404(versions.by_key(key)), QueryDict())


# Anybody may start a game, so a forged request gains nothing that an honest one would not.
@csrf_exempt
def start(request: HttpRequest, key: str) -> HttpResponse:
    published = _or_404(versions.by_key(key))
    if request.method != "POST":
        return redirect("play:setup", key)
    screens, form = SCREENS[published.game], request.POST
    options: dict[str, Any] = {}
    if "level" in form:
        pets = form.getlist("pets")
        if not 1 <= len(pets) <= screens.most_pets:
            return _setup_page(request, published, form, _how_many_pets(screens.most_pets))
        options = screens.read_options(published.content, form)
        options |= {"pets": pets, "level": form["level"]}
    try:
        return redirect("play:room", rooms.open_room(published, options))
    except Refused as refused:
        return _setup_page(request, published, form, screens.explain(refused.message))
    except ValidationError as invalid:
        field = invalid.errors()[0]["loc"][0]
        problem = _("The choice for “%(field)s” is not one that this game has.") % {"field": field}
        return _setup_page(request, published, form, problem)


def _how_many_pets(most: int) -> str:
    return ngettext(
        "Tap a pet to play. There is room for %(most)d.",
        "Tap a pet for each player. There is room for %(most)d.",
        most,
    ) % {"most": most}


def _setup_page(
    request: HttpRequest, published: versions.Published, form: QueryDict, problem: str = ""
) -> HttpResponse:
    defaults = GAMES[published.game].options()
    screens = SCREENS[published.game]
    context = {
        **_about(published),
        "off_screen": screens.off_screen(published.content),
        "form": form,
        "problem": problem,
        "pets": PETS,
        "chosen_pets": form.getlist("pets") if form else defaults.pets,
        "levels": [(level, screens.levels[level]) for level in LEVELS],
        "chosen_level": form.get("level") if form.get("level") in LEVELS else defaults.level,
    }
    return render(request, "play/setup.html", context, status=422 if problem else 200)


def _about(published: versions.Published) -> dict[str, Any]:
    return {
        "published": published,
        "content": published.content,
        "screens": SCREENS[published.game],
        "pictures_at": reverse("play:setup", args=[published.key]),
    }


def _or_404(published: versions.Published | None) -> versions.Published:
    if published is None:
        raise Http404
    return published
