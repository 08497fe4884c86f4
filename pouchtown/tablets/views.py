"""The page on which a teacher lets tablets in and sees one arrive."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from media.links import link_to
from pouchtown.tablets import door, network, trial


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    mine, site = door.current(), link_to(request, "/")
    may_change = bool(mine and not mine.has_public_address and _is_from_here(request))
    if request.method == "POST" and mine and may_change:
        if "close" in request.POST:
            mine.close()
        else:
            address = request.POST.get("address", "")
            mine.open(address if address in mine.addresses else "")
        return redirect(request.get_full_path())
    back = request.GET.get("back", "")
    context: dict[str, Any] = {
        "door": mine,
        "may_change": may_change,
        "site": site,
        "back": back if url_has_allowed_host_and_scheme(back, None) else "",
    }
    if site.reach == "network":
        test = trial.begin(site.url)
        context |= _news(request, test)
        context["link"] = link_to(request, reverse("tablets:test", args=[test.key]))
    status = 403 if request.method == "POST" else 200
    return render(request, "pouchtown/tablets/page.html", context, status=status)


@login_required
@never_cache
@require_safe
def news(request: HttpRequest, key: str) -> HttpResponse:
    test = trial.with_key(key)
    if test is None or request.GET.get("site") != link_to(request, "/").url:
        return HttpResponseClientRefresh()
    context = _news(request, test)
    if request.GET.get("shown") == context["shown"]:
        return HttpResponse(status=204)
    return render(request, "pouchtown/tablets/_news.html", context)


@never_cache
@require_safe
def arrive(request: HttpRequest, key: str) -> HttpResponse:
    """An old code still says that the tablet got through, as it did."""
    is_here = _is_from_here(request)
    if not is_here and (test := trial.with_key(key)):
        test.arrived.add(request.META["REMOTE_ADDR"])
    return render(request, "pouchtown/tablets/arrived.html", {"is_here": is_here})


def _news(request: HttpRequest, test: trial.TabletTrial) -> dict[str, Any]:
    shown = f"{test.standing}-{len(test.arrived)}"
    return {"test": test, "shown": shown, "site": link_to(request, "/"), "door": door.current()}


def _is_from_here(request: HttpRequest) -> bool:
    return network.is_this_computer(request.META["REMOTE_ADDR"])
