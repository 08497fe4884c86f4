"""Slows down whoever guesses passwords, without shutting out the editor whose name is tried.

One address has fewer tries at a name than the name has, so one stranger can't use them up. A
browser in which she has signed in before has tries of its own, so nor can many.
"""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.allowances import Allowance, TooMany, network_of, spend_all
from accounts.models import Editor, name_key_of
from accounts.next_view import NextView

_NAME_AT_ADDRESS = Allowance("name at address", at_once=10, seconds=60)
_NAME = Allowance("name", at_once=40, seconds=30)
_ADDRESS = Allowance("address", at_once=200, seconds=10)
_HER_BROWSERS = Allowance("her browsers", at_once=10, seconds=60)
_ASKED_AGAIN = Allowance("asked again", at_once=10, seconds=60)

_COOKIE = "known"
# The staff room's computer knows many.
_MOST_KNOWN = 40


class ThrottledBackend(ModelBackend):
    """Its `ValidationError` comes out in any form that signs in, the admin's too."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **others: Any,
    ) -> Editor | None:
        charges = _spend(request, username or "") if request else []
        editor = super().authenticate(request, username, password, **others)
        if editor is not None:
            for allowance, who in charges:
                allowance.give_back(who)
        return editor


def is_her_password(editor: Editor, password: str) -> bool:
    """For an editor who is signed in. Raises `ValidationError` after too many wrong ones."""
    try:
        _ASKED_AGAIN.spend(str(editor.pk))
    except TooMany:
        raise _wait() from None
    if is_right := editor.check_password(password):
        _ASKED_AGAIN.give_back(str(editor.pk))
    return is_right


def remember_browser(get_response: NextView) -> NextView:
    """Middleware. The cookie opens nothing, and outlasts signing out."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Only a session that has just changed is looked into, so players' pages read none.
        if request.session.modified and SESSION_KEY in request.session:
            mark = _mark(request.user.get_username())
            marks = [mark, *(each for each in _known(request) if each != mark)]
            response.set_cookie(
                _COOKIE,
                ".".join(marks[:_MOST_KNOWN]),
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def _spend(request: HttpRequest, name: str) -> list[tuple[Allowance, str]]:
    """By the name as typed, so that one that nobody has is treated the same."""
    key, network = name_key_of(name), network_of(request.META.get("REMOTE_ADDR", ""))
    if _mark(name) in _known(request):
        with suppress(TooMany):
            _HER_BROWSERS.spend(key)
            return [(_HER_BROWSERS, key)]
    charges = [(_NAME_AT_ADDRESS, f"{network} {key}"), (_ADDRESS, network), (_NAME, key)]
    try:
        spend_all(charges)
    except TooMany:
        raise _wait() from None
    return charges


def _wait() -> ValidationError:
    words = _("Too many wrong passwords were tried. Wait a minute, and try again.")
    return ValidationError(words, code="throttled")


def _mark(name: str) -> str:
    return salted_hmac("accounts.known", name_key_of(name), algorithm="sha256").hexdigest()[:20]


def _known(request: HttpRequest) -> list[str]:
    return [mark for mark in request.COOKIES.get(_COOKIE, "").split(".") if len(mark) == 20]
