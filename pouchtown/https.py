"""For a site whose public address is HTTPS, and which therefore stands behind a proxy."""

from django.http import HttpRequest, HttpResponse

from accounts.next_view import NextView


def assume_https(get_response: NextView) -> NextView:
    """Only a proxy that says `http` gets a redirect. One that says nothing would loop for ever."""

    def middleware(request: HttpRequest) -> HttpResponse:
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return get_response(request)

    return middleware
