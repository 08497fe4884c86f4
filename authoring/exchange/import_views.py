"""An editor sends a pack file, sees what is in it, and takes it or leaves it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from accounts.models import Editor
from authoring.access import for_editors
from authoring.account import quota
from authoring.account.usage import usage_of
from authoring.exchange import arrivals, clearing, contents, sending
from authoring.exchange.models import Arrival
from authoring.review import review
from games.packs.licences import allows_remix


@require_http_methods(["GET", "HEAD", "POST"])
@for_editors
def choose(request: HttpRequest, editor: Editor) -> HttpResponse:
    if request.method == "POST":
        return sending.take(request, editor, _chooser)
    return _chooser(request, "", 200)


@require_http_methods(["GET", "HEAD", "POST"])
@for_editors
def preview(request: HttpRequest, editor: Editor, key: str) -> HttpResponse:
    arrival = sending.find(editor, key)
    if arrival and arrival.imported_id:
        return redirect("authoring:pack", arrival.imported_id)
    if arrival and "cancel" in request.POST:
        clearing.end(arrival)
        messages.info(request, gettext("Nothing was imported."))
        return redirect("authoring:packs")
    if answer := sending.until_ready(request, arrival, _chooser):
        return answer
    assert arrival
    try:
        if request.method == "POST":
            pack = arrivals.confirm(arrival, editor, is_her_work="mine" in request.POST)
            return redirect("authoring:pack", pack.pk)
        quota.refuse_content(editor, arrival.content())
    except quota.OverQuota as refusal:
        return _preview_page(request, editor, arrival, str(refusal))
    return _preview_page(request, editor, arrival, "")


def _chooser(request: HttpRequest, cause: str, status: int) -> HttpResponse:
    return render(request, "exchange/import.html", {"cause": cause}, status=status)


def _preview_page(
    request: HttpRequest, editor: Editor, arrival: Arrival, no_room: str
) -> HttpResponse:
    content, usage = arrival.content(), usage_of(editor)
    findings = review(content)
    context = {
        **contents.shown(content),
        "findings": findings,
        "errors": sum(finding.is_error for finding in findings),
        "twin": contents.twin_of(content, editor),
        "seems_hers": contents.seems_hers(content, editor),
        "may_change": allows_remix(content.licence),
        "free": max(0, usage.limit - usage.total),
        "no_room": no_room,
    }
    status = 422 if request.method == "POST" else 200
    return render(request, "exchange/preview.html", context, status=status)
