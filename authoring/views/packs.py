"""“My packs”: the list, and making, copying, deleting and bringing back a pack."""

from itertools import chain, count
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Editor
from accounts.turns import her_turn
from authoring import deleting, drafts, first_titles, publishing
from authoring.access import for_editors, packs_of, viewable_pack_or_404
from authoring.account import quota
from authoring.colleagues.models import Colleague
from authoring.history.bin import KEPT_FOR, contents_of_the_bin
from authoring.library.standing import NOT_TAKEN_DOWN, is_taken_down
from authoring.library.words import findable_in, sought_in
from authoring.models import Pack
from authoring.plugin import CannotEdit
from authoring.registry import STUDIOS
from authoring.remix.chain import copy_for
from authoring.starters import STARTERS, read_starter, starters_in
from games.packs import limits, parts

_ON_A_PAGE, _FEW = 12, 8
_VARIANTS = {key: each for studio in STUDIOS.values() for key, each in studio.variants.items()}


@require_safe
@for_editors
def my_packs(request: HttpRequest, editor: Editor) -> HttpResponse:
    """Only one page's drafts are read and drawn, however many packs she has."""
    hers = packs_of(editor).filter(deleted_at=None).order_by("-edited_at", "pk")
    sought = request.GET.get("q", "").strip()[:100]
    found = _titled(hers, sought) if sought else list(hers.values_list("pk", flat=True))
    page = Paginator(found, _ON_A_PAGE).get_page(request.GET.get("page"))
    binned = contents_of_the_bin(editor)
    starters = [_starter(name) for name in starters_in(get_language())]
    context = {
        "cards": _cards(hers.filter(pk__in=page.object_list)),
        "shared": _shared_with(editor),
        "page": page,
        "sought": sought,
        "is_searchable": bool(sought) or len(found) > _FEW,
        "starters": starters,
        # The variants stand between the games and the lessons.
        "last_game": [each["name"] for each in starters if each["stands_for_game"]][-1],
        "variants": [
            {"key": key, "variant": each, **_cover(each.empty())} for key, each in _VARIANTS.items()
        ],
        "binned": binned,
        "kept_for": KEPT_FOR,
        "just_deleted": next((p for p in binned if str(p.pk) == request.GET.get("deleted")), None),
    }
    return render(request, "authoring/packs.html", context)


@require_POST
@for_editors
def new(request: HttpRequest, editor: Editor) -> HttpResponse:
    starter, game = request.POST.get("starter", ""), request.POST.get("game", "")
    if starter in STARTERS:
        content, title = read_starter(starter), first_titles.of_a_copy(starter)
    elif variant := _VARIANTS.get(request.POST.get("variant", "")):
        content, title = variant.empty(), str(variant.first_title)
    elif game in STUDIOS:
        content, title = STUDIOS[game].empty(), first_titles.of_an_empty_pack(game)
    else:
        raise BadRequest("A new pack needs a starter or a game.")
    try:
        pack = _copy(content.model_copy(update={"author": "", "licence": ""}), editor, title)
    except quota.OverQuota as refusal:
        messages.error(request, str(refusal))
        return redirect("authoring:packs")
    return redirect("authoring:pack", pack.pk)


@require_POST
@for_editors
def duplicate(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = viewable_pack_or_404(editor, pack_id)
    try:
        if is_taken_down(pack):
            raise CannotEdit(gettext("A pack that was taken down can’t be copied."))
        content = copy_for(editor, pack, drafts.content_of(pack))
        copy = _copy(content, editor, gettext("Copy of %(title)s") % {"title": pack})
        if "open" in request.POST:
            return redirect("authoring:pack", copy.pk)
    except (CannotEdit, quota.OverQuota) as refusal:
        messages.error(request, str(refusal))
    return redirect("authoring:packs")


@require_POST
@for_editors
def delete(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = get_object_or_404(packs_of(editor), pk=pack_id)
    deleting.delete(pack)
    response = redirect("authoring:packs")
    response["Location"] += f"?deleted={pack.pk}"
    return response


@require_POST
@for_editors
def restore(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = get_object_or_404(packs_of(editor), pk=pack_id)
    deleting.restore(pack)
    return redirect("authoring:packs")


def _titled(packs: QuerySet[Pack], sought: str) -> list[UUID]:
    words, titles = sought_in(sought), packs.values_list("pk", "draft__title")
    return [pk for pk, title in titles if words <= findable_in(str(title))]


def _cards(packs: QuerySet[Pack]) -> list[dict[str, Any]]:
    taken_down = set(packs.exclude(NOT_TAKEN_DOWN).values_list("pk", flat=True))
    return [
        {
            "pack": pack,
            "status": publishing.status(pack),
            "is_taken_down": pack.pk in taken_down,
            **_cover(drafts.content_of(pack)),
        }
        for pack in packs.select_related("live", "owner")
    ]


def _shared_with(editor: Editor) -> list[dict[str, Any]]:
    places = {each.pack_id: each for each in Colleague.objects.filter(editor=editor)}
    packs = Pack.objects.filter(pk__in=places, deleted_at=None).order_by("-edited_at")
    return [card | {"colleague": places[card["pack"].pk]} for card in _cards(packs)]


def _starter(name: str) -> dict[str, object]:
    """A game's first starter has its name, and introduces it. The others are lessons."""
    content, (file, _language) = read_starter(name), STARTERS[name]
    return {"name": name, "stands_for_game": file == content.game, **_cover(content)}


def _cover(content: parts.Pack) -> dict[str, object]:
    cover = f"media/{content.game}/_cover.html"
    studio = STUDIOS[content.game]
    return {"content": content, "cover": cover, "studio": studio, "kind": studio.title_for(content)}


def _copy(content: parts.Pack, editor: Editor, title: str) -> Pack:
    with her_turn(editor):
        quota.refuse_content(editor, content)
        taken = set(packs_of(editor).filter(deleted_at=None).values_list("draft__title", flat=True))
        numbered = (f"{title[: limits.MAX_NAME - 8]} {number}" for number in count(2))
        free = next(t for t in chain([title[: limits.MAX_NAME]], numbered) if t not in taken)
        draft = content.model_dump(mode="json") | {"title": free}
        return Pack.objects.create(owner=editor, game=content.game, draft=draft)
