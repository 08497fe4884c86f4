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
from authoring.access import for_editors, role_of, viewable_pack_or_404
from authoring.actions import FLEETING, act
from authoring.audience import seen_by
from authoring.colleagues import presence
from authoring.library.standing import is_taken_down
from authoring.models import Pack, Visibility
from authoring.plugin import Spot
from authoring.registry import STUDIOS
from authoring.replies import Reply
from authoring.review import first_steps, review
from authoring.shared_parts import parts_of
from authoring.spots import PLAYTESTED_FROM, path_to
from games.registry import ways_of
from media.links import link_to


@require_safe
@for_editors
def first_part(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = viewable_pack_or_404(editor, pack_id)
    left_from = request.session.pop(PLAYTESTED_FROM, "")
    if left_from.startswith(request.path):
        return redirect(left_from)
    return redirect(path_to(pack, Spot(STUDIOS[pack.game].parts[0].key)))


@require_http_methods(["GET", "HEAD", "POST"])
@for_editors
def part(request: HttpRequest, editor: Editor, pack_id: UUID, key: str) -> HttpResponse:
    pack = viewable_pack_or_404(editor, pack_id)
    if key not in parts_of(pack.game):
        raise Http404
    here = Spot(key, request.GET.get("open", ""))
    answer = act(pack, editor, request.POST, here) if request.method == "POST" else Reply()
    return _page(request, editor, pack, key, answer)


@require_POST
@for_editors
def playtest(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = viewable_pack_or_404(editor, pack_id)
    if is_taken_down(pack):
        return redirect(path_to(pack, Spot("share")))
    try:
        version = publishing.playtest(pack, by=editor)
    except publishing.Blocked:
        return redirect(path_to(pack, Spot("share", query={"tried": "playtest"})))
    page = urlsplit(request.headers.get("Referer", ""))
    request.session[PLAYTESTED_FROM] = f"{page.path}?{page.query}"
    if "choose" in request.POST:
        return redirect("play:setup", version.key)
    if way := ways_of(drafts.content_of(pack))[0]:
        return redirect("play:way_start", version.key, way, preserve_request=True)
    return redirect("play:start", version.key, preserve_request=True)


def _page(
    request: HttpRequest, editor: Editor, pack: Pack, key: str, answer: Reply
) -> HttpResponse:
    content = drafts.content_of(pack)
    parts = {name: part for name, part in parts_of(pack.game).items() if part.is_shown(content)}
    is_fragment, spot = "HX-Request" in request.headers, answer.show
    # An undo or a colleague has put this part away, or the link is old.
    if (spot.part if spot else key) not in parts:
        spot = Spot(next(iter(parts)))
        if request.method != "POST" and not is_fragment:
            return redirect(path_to(pack, spot))
    going_to = path_to(pack, spot) if spot else ""
    query = QueryDict(urlsplit(going_to).query) if going_to else request.GET
    shown = parts[spot.part if spot else key]
    findings = review(content, is_listed=pack.visibility == Visibility.LISTED)
    errors = [finding for finding in findings if finding.is_error]
    steps = first_steps(content, findings)
    to_mend = [error for error in errors if error not in steps]
    role, is_down = role_of(editor, pack), is_taken_down(pack)
    context = {
        "pack": pack,
        "role": role,
        "is_taken_down": is_down,
        "seen_by": seen_by(pack, role, is_taken_down=is_down),
        "draft": content.model_dump(mode="json"),
        "content": content,
        "cover": f"media/{pack.game}/_cover.html",
        "studio": STUDIOS[pack.game],
        "part": shown,
        "parts": [
            (part, part.count(content), any(error.spot.part == part.key for error in to_mend))
            for part in parts.values()
        ],
        "query": query,
        "open_id": query.get("open", ""),
        "findings": findings,
        "errors": errors,
        "first_steps": steps,
        "to_mend": to_mend,
        "faulty_places": {error.problem.place for error in to_mend},
        "status": publishing.status(pack),
        "link": link_to(request, reverse("play:pack", args=[pack.slug])) if pack.live else None,
        "next_undo": drafts.next_undo(pack, editor),
        "next_redo": drafts.next_redo(pack, editor),
        "others": presence.others_in(pack, editor),
        "stamp": presence.stamp_of(pack, editor),
        "fleeting": " ".join(FLEETING),
        "answer": answer,
        "going_to": going_to,
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
        **shown.context(content, query),
    }
    template = "authoring/_studio.html" if is_fragment else "authoring/studio.html"
    return render(request, template, context, status=answer.status)
