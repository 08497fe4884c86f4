"""A visitor opens a pack file, to play and print it with no account."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import SitePolicy
from authoring import versions
from authoring.exchange import bounds, clearing, contents, sending
from media.addresses import pictures_under


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    _refuse_unless_allowed()
    if request.method == "POST":
        return sending.take(request, None, _chooser)
    return _chooser(request, "", 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def visit(request: HttpRequest, key: str) -> HttpResponse:
    _refuse_unless_allowed()
    arrival = sending.find(None, key)
    if arrival and "cancel" in request.POST:
        clearing.end(arrival)
        messages.info(request, gettext("The pack is deleted from this site."))
        return redirect("exchange:open")
    if answer := sending.until_ready(request, arrival, _chooser):
        return answer
    assert arrival
    assert arrival.visitors_pack
    published = versions.live(arrival.visitors_pack.slug)
    if published is None:  # An operator has taken it down.
        raise Http404
    context = {**contents.shown(published.content), "published": published, "arrival": arrival}
    # Under the version's address, its pictures close when it does.
    with pictures_under(reverse("play:setup", args=[published.key])):
        return render(request, "exchange/visit.html", context)


def _refuse_unless_allowed() -> None:
    if not SitePolicy.current().visitors_open_files:
        raise Http404


def _chooser(request: HttpRequest, cause: str, status: int) -> HttpResponse:
    context = {"cause": cause, "megabytes": bounds.VISITOR_MEGABYTES, "hours": bounds.VISIT_HOURS}
    return render(request, "exchange/open.html", context, status=status)
