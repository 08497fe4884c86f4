"""For a site whose public address is HTTPS, and which therefore stands behind a proxy."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

_View = Callable[[HttpRequest], HttpResponse]


def assume_https(get_response: _View) -> _View:
    """Only a proxy that says `http` gets a redirect. One that says nothing would loop for ever."""

    def middleware(request: HttpRequest) -> HttpResponse:
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return get_response(request)

    return middleware
