"""Django for taps and heartbeats, without the middleware that only pages need.

They read no cookie, are in their pack's language, and come compressed.
"""

from typing import cast

from django.core.handlers.exception import convert_exception_to_response
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponse

from pouchtown.bodies import refuse_large_bodies

#: Only a script reads the answer. A browser that is led to show it may do nothing with it.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class TapHandler(WSGIHandler):
    def load_middleware(self, is_async: bool = False) -> None:
        self._view_middleware: list[object] = []
        self._template_response_middleware: list[object] = []
        self._exception_middleware: list[object] = []
        answer = convert_exception_to_response(refuse_large_bodies(self._at_our_host))

        def with_headers(request: HttpRequest) -> HttpResponse:
            response = cast("HttpResponse", answer(request))
            for name, value in _HEADERS.items():
                response[name] = value
            if response.status_code != 204:
                response["Content-Length"] = len(response.content)
            return response

        self._middleware_chain = with_headers

    def _at_our_host(self, request: HttpRequest) -> HttpResponse:
        request.get_host()  # It refuses any other.
        return self._get_response(request)  # type: ignore[attr-defined,no-any-return]
