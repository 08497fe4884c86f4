"""Tells htmx that a login has ended, where a browser would be sent to the sign-in page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import resolve_url
from django.utils.translation import gettext as _

from accounts.next_view import NextView


def report_expired_login(get_response: NextView) -> NextView:
    """htmx would follow the redirect and swap the sign-in page in, over what she was typing."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code != 302 or "HX-Request" not in request.headers:
            return response
        if response["Location"].partition("?")[0] != resolve_url(settings.LOGIN_URL):
            return response
        return HttpResponse(
            _("You are signed out. Sign in again to carry on."),
            content_type="text/plain; charset=utf-8",
            status=401,
            headers={"WWW-Authenticate": "Session"},
        )

    return middleware
