"""Under which address the page that is being drawn finds its stored pictures.

A photo may lie deep inside a drawing, which knows nothing of the request that it is drawn for.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.http import HttpRequest, HttpResponse

from accounts.next_view import NextView
from media import serving

_request: ContextVar[HttpRequest | None] = ContextVar("request", default=None)
_folder: ContextVar[str] = ContextVar("folder", default="")


def address_of(name: str) -> str:
    if folder := _folder.get():
        return f"{folder}{name}"
    return serving.signed_url(_request.get(), name)


@contextmanager
def pictures_under(folder: str | None) -> Iterator[None]:
    """For a player's page, whose pack's pictures lie under its own address."""
    token = _folder.set(folder or _folder.get())
    try:
        yield
    finally:
        _folder.reset(token)


def sign_for_the_visitor(get_response: NextView) -> NextView:
    """Middleware: any other page gets addresses that are made out to whoever asked for it."""

    def respond(request: HttpRequest) -> HttpResponse:
        token = _request.set(request)
        try:
            return get_response(request)
        finally:
            _request.reset(token)

    return respond
