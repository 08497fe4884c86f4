"""Reads a request's body whole, up to a limit, before the request is given a thread.

There are few threads, and a tablet on bad Wi-Fi must not hold one while the class waits.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.allowances import network_of
from accounts.next_view import NextView
from authoring.exchange.bounds import VISITOR_MEGABYTES
from games.packs import limits
from pouchtown import trouble
from pouchtown.protocols import Message, Receive, Send

#: In the scope: the file that holds the body, to be read no further than Content-Length says.
WHOLE_BODY = "pouchtown.body"
_REFUSAL = "pouchtown.body_refused"
_LONGEST_SILENCE = 120
_MEGABYTE = 2**20
# A larger body waits on the disk, and is handed on in pieces of this size.
_IN_MEMORY = _MEGABYTE // 2
_PICTURE_MEGABYTES = 40
# Of all the bodies that a process holds. Past the first, further ones wait on the disk.
_ALL_IN_MEMORY, _ALL, _ALL_FROM_ONE_NETWORK = 32 * _MEGABYTE, 2048 * _MEGABYTE, 1024 * _MEGABYTE
# A tap or a sign-in is smaller, and is taken however much is waiting.
_ALWAYS_TAKEN = 8 * 1024
# In bytes a second. A body that only drips would keep its share of the room for ever.
_SLOWEST = 2 * 1024
_SECONDS_TO_WAIT = 30


@dataclass(frozen=True)
class _Limit:
    #: What the refusal says, and what is let through: a file comes inside a form.
    megabytes: int
    body_bytes: int

    @classmethod
    def of_a_file(cls, megabytes: int) -> "_Limit":
        return cls(megabytes, (megabytes + 1) * _MEGABYTE)


class _Held:
    """How many bytes of bodies are here, from their first piece until they are answered."""

    def __init__(self) -> None:
        self.total = 0
        self._by_network: Counter[str] = Counter()

    def has_room(self, network: str, more: int) -> bool:
        return (
            self.total + more <= _ALL and self._by_network[network] + more <= _ALL_FROM_ONE_NETWORK
        )

    def add(self, network: str, more: int) -> None:
        self.total += more
        self._by_network[network] += more
        if not self._by_network[network]:
            del self._by_network[network]


class _Body:
    """One request's, which counts among all that are held once it is no longer small."""

    def __init__(self, held: _Held, scope: Message) -> None:
        self.file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 - closing fails on a full disk
        self._held, self._client = held, scope.get("client") or ("",)
        self._counted = 0

    def take(self, piece: bytes) -> bool:
        """Says whether there was room for it."""
        if (size := self.file.tell() + len(piece)) > _ALWAYS_TAKEN:
            network, more = network_of(self._client[0]), size - self._counted
            if not self._held.has_room(network, more):
                return False
            self._held.add(network, more)
            self._counted = size
            if self._held.total > _ALL_IN_MEMORY:
                self.file.rollover()
        self.file.write(piece)
        self.file.flush()
        return True

    def close(self) -> None:
        if self._counted:
            self._held.add(network_of(self._client[0]), -self._counted)
        with suppress(OSError):
            self.file.close()


class BufferedBodies:
    """Wraps an ASGI app, which is called only once the whole body has arrived."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app, self._held = app, _Held()
        self._import_path = reverse("authoring:import")
        self._open_path = reverse("exchange:open")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = _Body(self._held, scope)
        try:
            refusal = await self._read(scope, receive, body)
        except ConnectionError:
            return
        except (TimeoutError, asyncio.CancelledError):
            # Cancelled means that the server is stopping, which is no fault worth a traceback.
            closing = [(b"connection", b"close")]
            await send({"type": "http.response.start", "status": 408, "headers": closing})
            await send({"type": "http.response.body"})
        else:
            await self._hand_on(scope | {_REFUSAL: refusal}, body.file, send)
        finally:
            body.close()

    async def _read(self, scope: Message, receive: Receive, body: _Body) -> NextView | None:
        """Gives the view that refuses the body, if it can't be taken."""
        limit = self._limit_at(scope["path"])
        announced = int(dict(scope["headers"]).get(b"content-length", 0))
        clock = asyncio.get_running_loop().time
        start = clock()
        while max(announced, body.file.tell()) <= limit.body_bytes:
            due = min(clock(), start + body.file.tell() / _SLOWEST)
            async with asyncio.timeout_at(due + _LONGEST_SILENCE):
                message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            try:
                if not body.take(message.get("body", b"")):
                    return lambda request: trouble.too_many(request, _SECONDS_TO_WAIT)
            except OSError:
                return trouble.no_room
            if not message.get("more_body") and body.file.tell() <= limit.body_bytes:
                return None
        return lambda request: trouble.too_large(request, limit.megabytes)

    async def _hand_on(self, scope: Message, body: IO[bytes], send: Send) -> None:
        left = length = 0 if scope[_REFUSAL] else body.tell()
        if length:
            body.seek(0)

        async def replay() -> Message:
            nonlocal left
            piece = body.read(_IN_MEMORY) if left else b""
            left -= len(piece)
            return {"type": "http.request", "body": piece, "more_body": left > 0}

        # Django goes by Content-Length alone, which a chunked request doesn't have.
        framing = (b"content-length", b"transfer-encoding")
        headers = [header for header in scope["headers"] if header[0] not in framing]
        headers.append((b"content-length", b"%d" % length))
        await self._app(scope | {"headers": headers, WHOLE_BODY: body}, replay, send)

    def _limit_at(self, path: str) -> _Limit:
        if path.endswith("/upload"):
            return _Limit.of_a_file(_PICTURE_MEGABYTES)
        if path == self._import_path:
            return _Limit.of_a_file(limits.MAX_UNPACKED_BYTES // 1_000_000)
        if path == self._open_path:
            return _Limit.of_a_file(VISITOR_MEGABYTES)
        return _Limit(settings.MAX_REQUEST_BYTES // _MEGABYTE, settings.MAX_REQUEST_BYTES)


def refuse_large_bodies(get_response: NextView) -> NextView:
    """Django's half: says so in the visitor's language, and keeps the request from its view."""

    def middleware(request: HttpRequest) -> HttpResponse:
        refusal: NextView | None = request.META.get("asgi.scope", {}).get(_REFUSAL)
        return (refusal or get_response)(request)

    return middleware
