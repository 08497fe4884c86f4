"""Sends a large temporary file from the event loop, after its view's thread is free again.

Otherwise a slow download would either wait in memory or hold one of the few threads.
"""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.util import FileWrapper

from pouchtown.protocols import Message, Send, Wsgi

_HANDED_OVER = "pouchtown.large_answer"
_PIECE = 2**18
_LONGEST_SILENCE = 120


def handing_over(django: Wsgi) -> Wsgi:
    """The WSGI half. It takes the `SpooledTemporaryFile` of a `FileResponse`."""

    def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        def wrap(file: IO[bytes], block_size: int) -> Iterable[bytes]:
            if not isinstance(file, SpooledTemporaryFile):
                return FileWrapper(file, block_size)
            # Closing Django's own ends the request, which has to happen on this thread.
            try:
                environ["asgi.scope"][_HANDED_OVER].append(os.fdopen(os.dup(file.fileno()), "rb"))
            finally:
                file.close()
            return []

        return django(environ | {"wsgi.file_wrapper": wrap}, start_response)

    return application


class LargeAnswers:
    """The ASGI half."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app

    async def __call__(self, scope: Message, receive: Any, send: Send) -> None:
        files: list[IO[bytes]] = []

        async def send_unless_it_is_the_end(message: Message) -> None:
            if not files or message["type"] != "http.response.body":
                await send(message)

        try:
            await self._app(scope | {_HANDED_OVER: files}, receive, send_unless_it_is_the_end)
            if files:
                with suppress(TimeoutError):
                    await _send_file(files[0], send)
        finally:
            for file in files:
                file.close()


async def _send_file(file: IO[bytes], send: Send) -> None:
    file.seek(0)
    while piece := await asyncio.to_thread(file.read, _PIECE):
        async with asyncio.timeout(_LONGEST_SILENCE):
            await send({"type": "http.response.body", "body": piece, "more_body": True})
    await send({"type": "http.response.body"})
