"""Gives the taps and heartbeats of all rooms a lane of their own, beside the site's other requests.

They then never wait behind a teacher's upload. On SQLite the lane is one thread: their writes take
turns in any case, and threads that pass the interpreter back and forth cost a fifth more.
"""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from a2wsgi import WSGIMiddleware
from django.db import connection

# More threads only queue for SQLite's one writer, and its slowest writes then take seconds.
_THREADS = 4
# Pieces of an answer that may wait for a slow reader, while their thread serves someone else.
_WAITING_PIECES = 1024
_TAP = re.compile(r"/play/[^/]+/(move|live)/")


class Lanes:
    """Runs a WSGI app on threads, as an ASGI app."""

    def __init__(self, django: Any) -> None:
        def lane(threads: int) -> Callable[..., Awaitable[None]]:
            return WSGIMiddleware(django, workers=threads, send_queue_size=_WAITING_PIECES)

        self._taps = lane(1 if connection.vendor == "sqlite" else _THREADS)
        self._others = lane(_THREADS)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        await (self._taps if _TAP.fullmatch(scope["path"]) else self._others)(scope, receive, send)
