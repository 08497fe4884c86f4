"""The operator's pages: the packs that wait for approval, and all that is in one of them."""

import re
from collections.abc import Iterator
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Editor, SitePolicy
from authoring import versions
from authoring.access import for_operators
from authoring.library import verdicts
from authoring.library.models import Verdict
from authoring.library.standing import is_taken_down, standing_of
from authoring.models import Pack, Version

_ROWS = 12
_TEXT_FIELDS = ("name", "text", "words", "title", "author", "description", "frame", "sought")


class _Reason(forms.Form):
    reason = forms.CharField(
        max_length=2000,
        error_messages={"required": gettext_lazy("Please give a reason. The owner will read it.")},
    )


@for_operators
@require_safe
def queue(request: HttpRequest, operator: Editor) -> HttpResponse:
    sought = request.GET.get("q", "").strip()
    if pack := _at_address(sought):
        return redirect("library:review", pack.pk)
    waiting = Paginator(verdicts.waiting().values_list("version", flat=True), _ROWS)
    page = waiting.get_page(request.GET.get("page"))
    found = [each.id for each in versions.search(sought, {}, 1)[0]] if sought else []
    refused = Verdict.objects.exclude(taken_down_at=None, declined="").filter(pack__deleted_at=None)
    refusals = Paginator(refused.select_related("pack").order_by("pack__slug"), 4 * _ROWS)
    context = {
        "approves": SitePolicy.current().approve_listings,
        "page": page,
        "waiting": _rows(list(page)),
        "sought": sought,
        "found": _rows(found),
        "refusals": refusals.get_page(request.GET.get("refused")),
    }
    return render(request, "library/queue.html", context)


@for_operators
@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest, operator: Editor, pack_id: UUID) -> HttpResponse:
    pack = get_object_or_404(Pack, pk=pack_id, deleted_at=None)
    version = pack.live or pack.versions.order_by("id").last()
    if version is None:
        raise Http404
    problem = _decide(request, version) if request.method == "POST" else None
    if problem == "":
        return redirect("library:queue")
    content = versions.by_id(version.pk).content
    context = {
        "pack": pack,
        "version": version,
        "content": content,
        "opens": versions.live(pack.slug) is not None,
        "standing": standing_of(pack),
        "approves": SitePolicy.current().approve_listings,
        "texts": list(dict.fromkeys(_texts_in(version.content))),
        "pictures": sorted(content.pictures()),
        "problem": problem,
        "typed": request.POST.get("reason", ""),
    }
    return render(request, "library/review.html", context, status=422 if problem else 200)


def _decide(request: HttpRequest, version: Version) -> str:
    """Gives why nothing was done, or ""."""
    wish, form = request.POST.get("do"), _Reason(request.POST)
    if wish not in ("approve", "decline", "take_down", "put_back"):
        raise BadRequest("There is no such verdict.")
    if wish != "take_down" and request.POST.get("seen") != version.key:
        return gettext("Another version was published meanwhile. Here it is: please look again.")
    if wish in ("approve", "decline") and is_taken_down(version.pack):
        return gettext("This pack was taken down meanwhile.")
    if wish in ("decline", "take_down") and not form.is_valid():
        return str(form.errors["reason"][0])
    if wish == "approve":
        verdicts.approve(version, trust="trust" in request.POST)
        said = gettext("“%(title)s” is approved.")
    elif wish == "decline":
        verdicts.decline(version, form.cleaned_data["reason"])
        said = gettext("“%(title)s” is declined. Its owner can read why.")
    elif wish == "take_down":
        verdicts.take_down(version.pack, form.cleaned_data["reason"])
        said = gettext("“%(title)s” is taken down. Its owner can read why.")
    else:
        verdicts.put_back(version)
        said = gettext("“%(title)s” is back.")
    messages.success(request, said % {"title": version.content["title"]})
    return ""


def _at_address(address: str) -> Pack | None:
    """A pack that is open by link is in no search, but a complaint about it has its link."""
    if not (match := re.search(r"/[pv]/([\w-]+)", address, re.ASCII)):
        return None
    there = Q(slug=match[1]) | Q(pk__in=Version.objects.filter(key=match[1]).values("pack"))
    return Pack.objects.filter(there, deleted_at=None).first()


def _rows(ids: list[int]) -> list[tuple[Pack, versions.Published]]:
    rows = Version.objects.select_related("pack__owner").defer("content", "pack__draft")
    known = rows.in_bulk(ids)
    return [(known[each].pack, versions.by_id(each)) for each in ids if each in known]


def _texts_in(value: object, field: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _texts_in(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from _texts_in(inner)
    elif isinstance(value, str) and value and field in _TEXT_FIELDS:
        yield value
