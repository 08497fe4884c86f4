"""The page on which a code is tapped or typed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.allowances import TooMany
from play.joining import guesses, spelling


@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def enter_code(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    text = spelling.as_meant(request.POST.get("code", "")[:100])
    if len(text) != spelling.LENGTH:
        words = _("A code has %(number)d letters and numbers. Have another look.")
        return _page(request, words % {"number": spelling.LENGTH}, 422)
    try:
        # The server has put the forwarded address here, if it trusts the proxy that sent it.
        path = guesses.try_code(text, request.META.get("REMOTE_ADDR", ""))
    except TooMany:
        words = _("Too many wrong codes were tried here. Scan the QR code, or wait a minute.")
        response = _page(request, words, 429)
        response["Retry-After"] = guesses.SECONDS_A_GUESS
        return response
    if path is None:
        return _page(request, _("No game has this code. Have another look."), 422)
    return redirect(path)


def _page(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    context = {
        "pictures": spelling.PICTURES,
        "slots": range(spelling.LENGTH),
        "typed": request.POST.get("code", "")[:100],
        "is_typing": request.method == "POST" and "tapped" not in request.POST,
        "problem": problem,
        "must_wait": status == 429,
    }
    return render(request, "play/joining/code.html", context, status=status)
