"""The way into a game: the library, a pack's page and the set-up. None of them needs a cookie."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from authoring import versions
from games.players import LEVELS, PETS
from games.registry import GAMES
from media.addresses import pictures_under
from media.links import link_to
from play import rooms
from play.registry import SCREENS
from play.setups import WontDo, read_setup


@require_safe
def library(request: HttpRequest) -> HttpResponse:
    packs = [(published, SCREENS[published.game]) for published in versions.listed()]
    return render(request, "play/library.html", {"packs": packs, "pets": PETS})


@require_safe
def pack(request: HttpRequest, slug: str) -> HttpResponse:
    return _show(request, "play/pack.html", _or_404(versions.live(slug)), {"pets": PETS})


@require_safe
def setup(request: HttpRequest, key: str) -> HttpResponse:
    return _setup_page(request, _or_404(versions.by_key(key)), _chosen(request))


@require_safe
def ready(request: HttpRequest, slug: str) -> HttpResponse:
    """A set-up that is kept as a link. It opens no room, as a mail program may fetch it too."""
    published, form = _or_404(versions.live(slug)), _chosen(request)
    try:
        read_setup(published, form)
    except WontDo as problem:
        return _setup_page(request, published, form, str(problem))
    path = request.get_full_path()
    context = {**_choices(published, form), "link": link_to(request, path), "home_page": path}
    return _show(request, "play/ready.html", published, context)


# Anybody may start a game, so a forged request gains nothing that an honest one would not.
@csrf_exempt
def start(request: HttpRequest, key: str) -> HttpResponse:
    published = _or_404(versions.by_key(key))
    if request.method != "POST":
        return redirect("play:setup", key)
    try:
        options = read_setup(published, request.POST)
    except WontDo as problem:
        return _setup_page(request, published, request.POST, str(problem))
    return redirect("play:room", rooms.open_room(published, options))


def _chosen(request: HttpRequest) -> QueryDict:
    """A query that only a mail program or a school's platform has added is no set-up."""
    return request.GET if "level" in request.GET else QueryDict()


def _setup_page(
    request: HttpRequest, published: versions.Published, form: QueryDict, problem: str = ""
) -> HttpResponse:
    screens = SCREENS[published.game]
    context = {
        **_choices(published, form),
        "off_screen": screens.off_screen(published.content),
        "problem": problem,
        "pets": PETS,
        "levels": [(level, screens.levels[level]) for level in LEVELS],
    }
    return _show(request, "play/setup.html", published, context)


def _choices(published: versions.Published, form: QueryDict) -> dict[str, Any]:
    game = GAMES[published.game]
    defaults = game.options.model_validate(game.usual_options(published.content))
    return {
        "form": form,
        "chosen_pets": form.getlist("pets") if form else defaults.pets,
        "chosen_level": form.get("level") if form.get("level") in LEVELS else defaults.level,
    }


def _show(
    request: HttpRequest, template: str, published: versions.Published, more: dict[str, Any]
) -> HttpResponse:
    pictures_at = reverse("play:setup", args=[published.key])
    context = {
        "published": published,
        "content": published.content,
        "screens": SCREENS[published.game],
        "home_page": "" if published.is_playtest else reverse("play:pack", args=[published.slug]),
        **more,
    }
    with pictures_under(pictures_at):
        return render(request, template, context, status=422 if more.get("problem") else 200)


def _or_404(published: versions.Published | None) -> versions.Published:
    if published is None:
        raise Http404
    return published
