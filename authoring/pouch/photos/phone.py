"""The phone's page. Its token lets it add photos, and learn how its own got on: nothing more."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from authoring.pouch.photos import links, tray
from authoring.pouch.photos.models import Trace, Upload
from authoring.pouch.photos.receiving import receive

_MOST_FILES = 200


@require_safe
@never_cache
def page(request: HttpRequest, token: str) -> HttpResponse:
    link = links.link_with(token)
    uploads = link.uploads.select_related("job").order_by("-created_at") if link else []
    context = {"link": link, "sent": [(one, *_state(one)) for one in uploads]}
    return render(request, "authoring/pouch/phone.html", context, status=200 if link else 404)


@csrf_exempt  # No cookie counts here: the token is all the right that there is.
@require_POST
@never_cache
def upload(request: HttpRequest, token: str) -> HttpResponse:
    link = links.link_with(token)
    if link is None:
        return _refused(gettext("This link has run out. Scan the code in the studio again."), 404)
    if len({*link.uploads.values_list("key", flat=True), request.POST.get("key")}) > _MOST_FILES:
        words = gettext("One link takes up to %(limit)d photos. Switch it off and make a new one.")
        return _refused(words % {"limit": _MOST_FILES}, 422)
    return JsonResponse({"key": receive(request, link.pack, link.editor, link).key})


def _refused(sentence: str, status: int) -> HttpResponse:
    return JsonResponse({"refusal": sentence}, status=status)


def _state(upload: Upload) -> tuple[str, str]:
    if upload.is_pending:
        return "pending", gettext("It has arrived. Finding its outline…")
    if refusal := tray.refusal_of(upload):
        return "refused", refusal
    rows = list(Trace.objects.filter(pk__in=upload.traces).only("frame", "doubts"))
    doubts = [doubt for row in rows for doubt in row.doubts]
    if not any(row.frame for row in rows):
        return "nothing", doubts[0]
    words = ngettext(
        "%(count)d new card is in your pack.", "%(count)d new cards are in your pack.", len(rows)
    )
    return "unsure" if doubts else "card", " ".join([words % {"count": len(rows)}, *doubts[:1]])
