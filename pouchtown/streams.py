"""Server-Sent Events, beside Django: an open stream holds no thread and no database connection."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from play.live import relay, tickets
from play.live.events import OPENING, PING, Packet
from play.live.hub import HUB, Listener
from pouchtown.protocols import Message, Receive, Send

_PING_SECONDS = 15
#: macOS gives no more, and starts a program with 256.
_OPEN_FILES = 10_240
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
    (b"x-content-type-options", b"nosniff"),
]


class Streams:
    """Wraps an ASGI app, which gets every request that is not for a stream."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app
        self._subscriber = relay.Subscriber()
        self._tasks: list[asyncio.Task[None]] = []

    def open(self) -> None:
        _allow_many_connections()
        self._tasks = [asyncio.create_task(each) for each in (self._subscriber.listen(), _ping())]

    def close(self) -> None:
        """A stream never ends by itself, and the server would wait for it."""
        HUB.end_all()
        for task in self._tasks:
            task.cancel()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        is_stream = scope["method"] == "GET" and scope["path"].startswith(tickets.PREFIX)
        holder = tickets.holder_of(scope["path"]) if is_stream else None
        if holder is None:
            await self._app(scope, receive, send)
            return
        takes_gzip = b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b"")
        room, device = holder
        with HUB.listening(room, device) as listener:
            leaving = asyncio.create_task(_end_on_leaving(receive, listener))
            # Cancelled means that the server is stopping or the reader is given up, which is no
            # fault worth a traceback.
            with suppress(asyncio.CancelledError):
                await self._subscriber.follow(room)
                await _stream(listener, send, takes_gzip=takes_gzip)
            leaving.cancel()
        self._subscriber.note(room)


async def _ping() -> None:
    """One clock serves all streams. With timers of their own, they cost a tenth of each move."""
    while True:
        await asyncio.sleep(_PING_SECONDS)
        HUB.ping()


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


async def _stream(listener: Listener, send: Send, *, takes_gzip: bool) -> None:
    headers = [*_HEADERS, (b"content-encoding", b"gzip")] if takes_gzip else _HEADERS
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    frame: Packet = OPENING
    while not listener.is_ended:
        body = frame.deflated if takes_gzip else frame.plain
        await send({"type": "http.response.body", "body": body, "more_body": True})
        frame = await listener.next() or PING
    await send({"type": "http.response.body"})


async def _end_on_leaving(receive: Receive, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.end()
