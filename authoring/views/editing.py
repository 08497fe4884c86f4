"""The page on which a pack is edited. Every edit is answered with the whole of it."""

from urllib.parse import urlsplit
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import Editor
from authoring import drafts, publishing
from authoring.access import editable_pack_or_404, for_editors
from authoring.actions import Answer, act
from authoring.models import Pack
from authoring.plugin import Spot
from authoring.registry import STUDIOS
from authoring.review import review
from authoring.shared_parts import parts_of
from authoring.spots import path_to
from media.links import link_to

#: So that "Back to the studio" returns to the page that she was on.
_PLAYTESTED_FROM = "playtested_from"


@require_safe
@for_editors
def first_part(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = editable_pack_or_404(editor, pack_id)
    left_from = request.session.pop(_PLAYTESTED_FROM, "")
    if left_from.startswith(request.path):
        return redirect(left_from)
    return redirect(path_to(pack, Spot(STUDIOS[pack.game].parts[0].key)))


@require_http_methods(["GET", "HEAD", "POST"])
@for_editors
def part(request: HttpRequest, editor: Editor, pack_id: UUID, key: str) -> HttpResponse:
    pack = editable_pack_or_404(editor, pack_id)
    if key not in parts_of(pack.game):
        raise Http404
    here = Spot(key, request.GET.get("item", ""))
    answer = act(pack, editor, request.POST, here) if request.method == "POST" else Answer()
    return _page(request, pack, key, answer)


@require_POST
@for_editors
def playtest(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = editable_pack_or_404(editor, pack_id)
    try:
        version = publishing.playtest(pack, by=editor)
    except publishing.Blocked:
        return redirect(path_to(pack, Spot("share", query={"tried": "playtest"})))
    page = urlsplit(request.headers.get("Referer", ""))
    request.session[_PLAYTESTED_FROM] = f"{page.path}?{page.query}"
    return redirect("play:start", version.key, preserve_request=True)


def _page(request: HttpRequest, pack: Pack, key: str, answer: Answer) -> HttpResponse:
    going_to = path_to(pack, answer.show) if answer.show else ""
    query = QueryDict(urlsplit(going_to).query) if going_to else request.GET
    parts = parts_of(pack.game)
    shown = parts[answer.show.part if answer.show else key]
    content = drafts.content_of(pack)
    findings = review(content)
    errors = [finding for finding in findings if finding.is_error]
    context = {
        "pack": pack,
        "draft": content.model_dump(mode="json"),
        "content": content,
        "cover": f"media/{pack.game}/_cover.html",
        "studio": STUDIOS[pack.game],
        "part": shown,
        "parts": [
            (part, part.count(content), any(error.spot.part == part.key for error in errors))
            for part in parts.values()
        ],
        "query": query,
        "item": query.get("item", ""),
        "findings": findings,
        "errors": errors,
        "faulty_places": {error.problem.place for error in errors},
        "status": publishing.status(pack),
        "link": link_to(request, reverse("play:pack", args=[pack.slug])) if pack.live else None,
        "next_undo": drafts.next_undo(pack),
        "next_redo": drafts.next_redo(pack),
        "answer": answer,
        "going_to": going_to,
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
        **shown.context(content, query),
    }
    is_fragment = "HX-Request" in request.headers
    template = "authoring/_studio.html" if is_fragment else "authoring/studio.html"
    return render(request, template, context, status=answer.status)
