"""“My packs”: the list, and making, copying, deleting and bringing back a pack."""

from itertools import chain, count
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Editor
from authoring import drafts, publishing
from authoring.access import editable_pack_or_404, for_editors, packs_of
from authoring.models import Pack
from authoring.registry import STUDIOS
from authoring.starters import STARTERS, read_starter, starters_in
from games.packs import limits, parts


@require_safe
@for_editors
def my_packs(request: HttpRequest, editor: Editor) -> HttpResponse:
    return list_page(request, editor)


def list_page(request: HttpRequest, editor: Editor, refusal: str = "") -> HttpResponse:
    packs = packs_of(editor).filter(deleted_at=None).select_related("live").order_by("-edited_at")
    deleted = packs_of(editor).exclude(deleted_at=None).order_by("-deleted_at")
    context = {
        "cards": [
            {"pack": pack, "status": publishing.status(pack), **_cover(drafts.content_of(pack))}
            for pack in packs
        ],
        "starters": [_starter(name) for name in starters_in(get_language())],
        "deleted": deleted,
        "just_deleted": next((p for p in deleted if str(p.pk) == request.GET.get("deleted")), None),
        "refusal": refusal,
    }
    return render(request, "authoring/packs.html", context, status=422 if refusal else 200)


@require_POST
@for_editors
def new(request: HttpRequest, editor: Editor) -> HttpResponse:
    starter, game = request.POST.get("starter", ""), request.POST.get("game", "")
    if starter in STARTERS:
        content = read_starter(starter)
        title = gettext("My %(title)s") % {"title": content.title}
    elif game in STUDIOS:
        content = STUDIOS[game].empty()
        title = gettext("My %(title)s") % {"title": STUDIOS[game].title}
    else:
        raise BadRequest("A new pack needs a starter or a game.")
    pack = _copy(content.model_copy(update={"author": ""}), editor, title)
    return redirect("authoring:pack", pack.pk)


@require_POST
@for_editors
def duplicate(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = editable_pack_or_404(editor, pack_id)
    _copy(drafts.content_of(pack), editor, gettext("Copy of %(title)s") % {"title": pack})
    return redirect("authoring:packs")


@require_POST
@for_editors
def delete(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = get_object_or_404(packs_of(editor), pk=pack_id)
    pack.deleted_at = pack.deleted_at or timezone.now()
    pack.save(update_fields=["deleted_at"])
    response = redirect("authoring:packs")
    response["Location"] += f"?deleted={pack.pk}"
    return response


@require_POST
@for_editors
def restore(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = get_object_or_404(packs_of(editor), pk=pack_id)
    pack.deleted_at = None
    pack.save(update_fields=["deleted_at"])
    return redirect("authoring:packs")


def _starter(name: str) -> dict[str, object]:
    """A game's first starter has its name, and introduces it. The others are lessons."""
    content, (file, _language) = read_starter(name), STARTERS[name]
    return {"name": name, "stands_for_game": file == content.game, **_cover(content)}


def _cover(content: parts.Pack) -> dict[str, object]:
    cover = f"media/{content.game}/_cover.html"
    return {"content": content, "cover": cover, "studio": STUDIOS[content.game]}


def _copy(content: parts.Pack, editor: Editor, title: str) -> Pack:
    taken = set(packs_of(editor).filter(deleted_at=None).values_list("draft__title", flat=True))
    numbered = (f"{title[: limits.MAX_NAME - 8]} {number}" for number in count(2))
    free = next(t for t in chain([title[: limits.MAX_NAME]], numbered) if t not in taken)
    draft = content.model_dump(mode="json") | {"title": free}
    return Pack.objects.create(owner=editor, game=content.game, draft=draft)
