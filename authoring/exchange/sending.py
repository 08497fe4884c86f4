"""What the studio's import and a visitor's opening share: taking the file, and the wait for it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRefresh

from accounts.models import Editor
from authoring import refusals
from authoring.account.quota import OverQuota
from authoring.exchange import arrivals, bounds
from authoring.exchange.models import Arrival
from games.messages import Refused

#: Draws the page on which a file is chosen, with a refusal and its status.
_Chooser = Callable[[HttpRequest, str, int], HttpResponse]


def take(request: HttpRequest, editor: Editor | None, chooser: _Chooser) -> HttpResponse:
    """Answers the page's script in JSON, and a plain form with a page."""
    is_script = request.headers.get("Accept") == "application/json"
    chosen, cause, status = (
        request.FILES.get("file"),
        gettext("Choose a .pouchtown file first."),
        422,
    )
    try:
        if chosen and chosen.file:
            if editor is None:
                bounds.count_a_try(request.META.get("REMOTE_ADDR", ""))
            key = arrivals.receive(chosen.file, editor).key
            path = reverse("exchange:preview" if editor else "exchange:visit", args=[key])
            return JsonResponse({"next": path}) if is_script else redirect(path)
    except Refused as refusal:
        cause = refusals.in_words(refusal.message)
    except (arrivals.Unplayable, OverQuota) as refusal:
        cause = str(refusal)
    except bounds.NotNow as refusal:
        cause, status = str(refusal), 429
    if is_script:
        return JsonResponse({"refusal": cause}, status=status)
    return chooser(request, cause, status)


def find(editor: Editor | None, key: str) -> Arrival | None:
    """With its job in the same query, so that the two tell of the same moment."""
    return bounds.current(editor).select_related("job").filter(pk=key).first()


def until_ready(
    request: HttpRequest, arrival: Arrival | None, chooser: _Chooser
) -> HttpResponse | None:
    """The answer for an arrival that is being cleaned, has failed or is gone. Else None."""
    work = arrival.job if arrival and not arrival.ready_at else None
    is_waiting = work is not None and not work.is_finished
    if "HX-Request" in request.headers and not is_waiting:
        return HttpResponseClientRefresh()
    if arrival is None:
        return chooser(request, gettext("It is no longer kept here. Choose the file again."), 404)
    if arrival.ready_at:
        return None
    if is_waiting:
        return render(request, "exchange/waiting.html", {"job": work})
    return chooser(request, work.message if work else "", 422)
