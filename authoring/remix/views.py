"""The page on which an editor makes her own pack from a published one."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from accounts.models import Editor
from accounts.turns import her_turn
from authoring.access import for_editors
from authoring.account.quota import OverQuota, refuse_content
from authoring.models import Pack
from authoring.plugin import CannotEdit
from authoring.remix import chain, sources
from authoring.remix.advice import reason_against
from games.packs import limits, parts
from games.packs.licences import allows_remix


@require_http_methods(["GET", "HEAD", "POST"])
@for_editors
def remix(request: HttpRequest, editor: Editor, key: str) -> HttpResponse:
    source = sources.version(editor, key)
    if source is None:
        raise Http404
    is_post = request.method == "POST"
    title = " ".join(request.POST.get("title", "").split())[: limits.MAX_NAME]
    context: dict[str, object] = {
        "source": source,
        "content": source.content,
        "cover": f"media/{source.content.game}/_cover.html",
        "title": title or _title_for(source.content),
        "longest_title": limits.MAX_NAME,
    }
    if not (source.is_hers or allows_remix(source.content.licence)):
        return render(request, "remix/closed.html", context, status=403 if is_post else 200)
    try:
        content = chain.copy_for(editor, source.pack, source.content)
        context["same_licence"] = reason_against(content.credits, "")
        if is_post:
            pack = _make(editor, content, str(context["title"]))
            return redirect("authoring:pack", pack.pk)
    except (CannotEdit, OverQuota) as refusal:
        context["refusal"] = str(refusal)
    status = 422 if is_post else 200
    return render(request, "remix/remix.html", context, status=status)


def _title_for(content: parts.Pack) -> str:
    return (gettext("%(title)s (remix)") % {"title": content.title})[: limits.MAX_NAME]


def _make(editor: Editor, content: parts.Pack, title: str) -> Pack:
    content = content.model_validate(content.model_dump(mode="json") | {"title": title})
    with her_turn(editor):
        refuse_content(editor, content)
        return Pack.objects.create(
            owner=editor, game=content.game, draft=content.model_dump(mode="json")
        )
