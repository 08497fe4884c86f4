"""Answers for a static file from memory, once Django has answered for it.

Each tablet of a class asks for the same sixty files. Only the first then takes a thread, and has
them read and compressed. What is kept is bounded by the files that the product has.
"""

import re
from collections.abc import Awaitable, Callable
from typing import Any

from pouchtown.protocols import Message, Send

_CONDITIONS = {b"range", b"if-none-match", b"if-modified-since"}
_GZIP = re.compile(rb"\bgzip\b")


class KeptAnswers:
    """An ASGI app."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app
        self._kept: dict[tuple[object, ...], tuple[list[tuple[bytes, bytes]], bytes]] = {}

    async def __call__(self, scope: Message, receive: Any, send: Send) -> None:
        key = _key(scope)
        if key is None:
            await self._app(scope, receive, send)
        elif key in self._kept:
            headers, body = self._kept[key]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await send({"type": "http.response.body", "body": body})
        else:
            sent: list[Message] = []

            async def note_and_send(message: Message) -> None:
                sent.append(message)
                if _is_for_keeps(sent):
                    body = b"".join(piece.get("body", b"") for piece in sent[1:])
                    named = dict(sent[0]["headers"]) | {b"content-length": b"%d" % len(body)}
                    self._kept[key] = [*named.items()], body
                await send(message)

            await self._app(scope, receive, note_and_send)


def _key(scope: Message) -> tuple[object, ...] | None:
    """All that the answer depends on. None for a request that only Django can answer."""
    if scope["method"] != "GET" or not scope["path"].startswith("/static/v-"):
        return None
    if any(name in _CONDITIONS for name, _value in scope["headers"]):
        return None
    encodings, protocol = (
        b",".join(value for name, value in scope["headers"] if name == wanted)
        for wanted in (b"accept-encoding", b"x-forwarded-proto")
    )
    if protocol not in (b"", b"http", b"https"):
        return None
    return scope["path"], bool(_GZIP.search(encodings)), scope["scheme"], protocol


def _is_for_keeps(sent: list[Message]) -> bool:
    is_whole = len(sent) > 1 and sent[0]["status"] == 200 and not sent[-1].get("more_body")
    return is_whole and b"immutable" in dict(sent[0]["headers"]).get(b"cache-control", b"")
