"""A game's set-up, in each way to play, and a set-up that is kept as a link. No cookie is read."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from authoring import versions
from games.players import PETS
from games.registry import AT_A_REAL_TABLE, ON_SCREEN, WAYS
from media.links import link_to
from play import rooms
from play.setups import WontDo, read_setup
from play.version_pages import show_for
from play.ways import Way, offered_ways, usual_way


@require_safe
def setup(request: HttpRequest, key: str, way: str = ON_SCREEN) -> HttpResponse:
    asked = _way_or_404(versions.by_key(key), way)
    return _elsewhere(asked) or _setup_page(request, asked, _chosen(request))


@require_safe
def ready(request: HttpRequest, slug: str, way: str = ON_SCREEN) -> HttpResponse:
    return _ready_page(request, _way_or_404(versions.live(slug), way))


@require_safe
def ready_companion(request: HttpRequest, key: str) -> HttpResponse:
    return _ready_page(request, _way_or_404(versions.by_key(key), AT_A_REAL_TABLE))


def _ready_page(request: HttpRequest, way: Way) -> HttpResponse:
    """It opens no room, as a mail program may fetch it too."""
    if elsewhere := _elsewhere(way):
        return elsewhere
    form = _chosen(request)
    try:
        read_setup(way.published, way.game, form)
    except WontDo as problem:
        return _setup_page(request, way, form, str(problem))
    path = request.get_full_path()
    context = {**_choices(way, form), "link": link_to(request, path), "home_page": path}
    return show_for(request, "play/ready.html", way, context)


# Anybody may start a game, so a forged request gains nothing that an honest one would not.
@csrf_exempt
def start(request: HttpRequest, key: str, way: str = ON_SCREEN) -> HttpResponse:
    asked = _way_or_404(versions.by_key(key), way)
    if request.method != "POST" or not asked.is_offered:
        return _elsewhere(asked) or redirect(asked.setup_path)
    try:
        options = read_setup(asked.published, asked.game, request.POST)
    except WontDo as problem:
        return _setup_page(request, asked, request.POST, str(problem))
    token = rooms.open_room(asked.published, options, way=way)
    invites = request.POST.get("devices") == "each" and not asked.is_at_a_real_table
    return redirect(reverse("play:room", args=[token]) + ("#invite" if invites else ""))


def _elsewhere(way: Way) -> HttpResponse | None:
    """A link to the board of a pack that has none leads to what the pack does have."""
    return None if way.is_offered else redirect(usual_way(way.published).setup_path)


def _chosen(request: HttpRequest) -> QueryDict:
    """A query that only a mail program or a school's platform has added is no set-up."""
    return request.GET if "level" in request.GET else QueryDict()


def _setup_page(request: HttpRequest, way: Way, form: QueryDict, problem: str = "") -> HttpResponse:
    screens = way.screens
    context = {
        **_choices(way, form),
        "off_screen": screens.off_screen(way.published.content),
        "problem": problem,
        "pets": PETS,
        "levels": list(screens.levels.items()),
        # A playtest has no pack's page to choose on.
        "ways": offered_ways(way.published) if way.published.is_playtest else [],
    }
    return show_for(request, "play/setup.html", way, context)


def _choices(way: Way, form: QueryDict) -> dict[str, Any]:
    defaults, level = way.defaults, form.get("level")
    return {
        "form": form,
        "chosen_pets": form.getlist("pets") if form else defaults.pets,
        "chosen_level": level if level in way.screens.levels else defaults.level,
    }


def _way_or_404(published: versions.Published | None, key: str) -> Way:
    if published is None or key not in WAYS[published.game]:
        raise Http404
    return Way(published, key)
