"""Gives the taps and heartbeats of all rooms a lane of their own, beside the site's other requests.

They then never wait behind a teacher's upload. On SQLite the lane is one thread: their writes take
turns in any case, and threads that pass the interpreter back and forth cost a fifth more.
"""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ
from django.db import connection

from pouchtown.bodies import WHOLE_BODY
from pouchtown.kept_answers import KeptAnswers
from pouchtown.large_answers import LargeAnswers, handing_over
from pouchtown.short_cuts import ShortCuts, taking_short_cuts, whole_answer
from pouchtown.taps import TapHandler

# More threads only queue for SQLite's one writer, and its slowest writes then take seconds.
_THREADS = 4
# Pieces of an answer that may wait for a slow reader, while their thread serves someone else.
_WAITING_PIECES = 1024
_TAP = re.compile(r"/play/[^/]+/(move|live)/")


class Lanes:
    """Runs Django on threads, as an ASGI app."""

    def __init__(self, django: Any) -> None:
        pages: Any = taking_short_cuts(handing_over(django))
        threads = WSGIMiddleware(pages, workers=_THREADS, send_queue_size=_WAITING_PIECES)
        self._pages = KeptAnswers(LargeAnswers(ShortCuts(threads)))
        self._taps = TapHandler()
        self._tap_threads = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else _THREADS)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["method"] != "POST" or not _TAP.fullmatch(scope["path"]):
            await self._pages(scope, receive, send)
            return
        loop = asyncio.get_running_loop()
        for message in await loop.run_in_executor(self._tap_threads, self._answer_tap, scope):
            await send(message)

    def _answer_tap(self, scope: Any) -> list[dict[str, Any]]:
        environ: Any = build_environ(scope, scope[WHOLE_BODY])
        answer: Any = self._taps(environ, lambda *_started: None)  # type: ignore[arg-type]
        return whole_answer(answer, answer.items())
