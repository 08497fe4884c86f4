"""Reads a request's body whole, up to a limit, before the request is given a thread.

There are few threads, and a tablet on bad Wi-Fi must not hold one while the class waits.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from pouchtown import views

_Message = dict[str, Any]
_Receive = Callable[[], Awaitable[_Message]]
_Send = Callable[[_Message], Awaitable[None]]
_View = Callable[[HttpRequest], HttpResponse]

_TOO_LARGE = "pouchtown.body_too_large"
_LONGEST_SILENCE = 120


class BufferedBodies:
    """Wraps an ASGI app, which is called only once the whole body has arrived."""

    def __init__(self, app: Callable[..., Awaitable[None]], limit: int) -> None:
        self._app = app
        self._limit = limit

    async def __call__(self, scope: _Message, receive: _Receive, send: _Send) -> None:
        announced = int(dict(scope["headers"]).get(b"content-length", 0))
        try:
            body = None if announced > self._limit else await self._read(receive)
        except ConnectionError:
            return
        except (TimeoutError, asyncio.CancelledError):
            # Cancelled means that the server is stopping, which is no fault worth a traceback.
            closing = [(b"connection", b"close")]
            await send({"type": "http.response.start", "status": 408, "headers": closing})
            await send({"type": "http.response.body"})
            return

        async def replay() -> _Message:
            nonlocal body
            whole, body = body or b"", b""
            return {"type": "http.request", "body": whole}

        # Django goes by Content-Length alone, which a chunked request doesn't have.
        framing = (b"content-length", b"transfer-encoding")
        headers = [header for header in scope["headers"] if header[0] not in framing]
        headers.append((b"content-length", b"%d" % len(body or b"")))
        await self._app(scope | {"headers": headers, _TOO_LARGE: body is None}, replay, send)

    async def _read(self, receive: _Receive) -> bytes | None:
        """None once it is past the limit."""
        body = bytearray()
        while True:
            async with asyncio.timeout(_LONGEST_SILENCE):
                message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body += message.get("body", b"")
            if len(body) > self._limit:
                return None
            if not message.get("more_body"):
                return bytes(body)


def refuse_large_bodies(get_response: _View) -> _View:
    """Django's half: says so in the visitor's language, and keeps the request from its view."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.META.get("asgi.scope", {}).get(_TOO_LARGE):
            return views.too_large(request, settings.MAX_REQUEST_BYTES)
        return get_response(request)

    return middleware
