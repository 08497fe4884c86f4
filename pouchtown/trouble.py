"""What is shown when a request fails."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

_TEXT = "text/plain; charset=utf-8"
_SECONDS_TO_WAIT = 5


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request, settings.MAX_REQUEST_BYTES // 2**20)
    if isinstance(exception, DisallowedHost):
        advice = _(
            "Use the address that Pouchtown showed when it started. If this computer has joined "
            "another network since then, start Pouchtown again. To give the site a name of its "
            "own, set POUCHTOWN_PUBLIC_URL."
        )
        return _trouble(request, 400, _("Pouchtown is not at this address"), advice, way_home=False)
    advice = _("Go back, load the page again and have another go.")
    return _trouble(request, 400, _("Pouchtown didn't understand that"), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("It belongs to someone else. If it is yours, sign in with your own name.")
    return _trouble(request, 403, _("This door is locked"), advice)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _(
        "Nothing was changed. Go back, load the page again and have another go. "
        "To sign in, your browser must accept cookies from this site."
    )
    return _trouble(request, 403, _("That page was out of date"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("The link may be mistyped, or what it led to has gone.")
    return _trouble(request, 404, _("Nobody lives here"), advice)


def too_large(request: HttpRequest, megabytes: int) -> HttpResponse:
    advice = _("Pouchtown takes up to %(megabytes)d MB at a time. Nothing was changed.")
    advice %= {"megabytes": megabytes}
    return _trouble(request, 413, _("That is too big to send"), advice)


def too_many(request: HttpRequest, seconds: int) -> HttpResponse:
    advice = _("Nothing was changed. Wait a minute, then have another go.")
    response = _trouble(request, 429, _("That was a lot at once"), advice, picture="icons/wait")
    response["Retry-After"] = seconds
    return response


def no_room(request: HttpRequest) -> HttpResponse:
    advice = _("Nothing was changed. Make room on the computer that runs Pouchtown, and try again.")
    return _for_a_while(request, _("The disk is full"), advice)


def database_away(request: HttpRequest) -> HttpResponse:
    advice = _("It can't use its database just now. Your work is safe. Try again in a moment.")
    return _for_a_while(request, _("Pouchtown needs a short rest"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("It was nothing that you did. Wait a moment, then load the page again.")
    return _trouble(request, 500, _("Something went wrong"), advice)


def _for_a_while(request: HttpRequest, heading: str, advice: str) -> HttpResponse:
    response = _trouble(request, 503, heading, advice, way_home=False)
    response["Retry-After"] = _SECONDS_TO_WAIT
    if request.method == "GET":
        # A child can't read the advice. A form is not sent again like this, but emptied.
        response["Refresh"] = _SECONDS_TO_WAIT
    return response


def _trouble(
    request: HttpRequest,
    status: int,
    heading: str,
    advice: str,
    *,
    way_home: bool = True,
    picture: str = "",
) -> HttpResponse:
    if "HX-Request" in request.headers:
        # The page stays as it is, and its script may show these words.
        return HttpResponse(f"{heading}\n{advice}", content_type=_TEXT, status=status)
    # Rendered without the request, so that it needs neither the database nor a cookie.
    context = {"heading": heading, "advice": advice, "way_home": way_home, "picture": picture}
    return HttpResponse(render_to_string("pouchtown/trouble.html", context), status=status)
