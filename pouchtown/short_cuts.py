"""Spares a request four of its five trips between its thread and the event loop.

Each trip wakes both, which was a good part of what a small request cost. The thread reads the
body where it lies, and an answer that is whole is left for the loop to send.
"""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from django.http import HttpResponse

from pouchtown.bodies import WHOLE_BODY
from pouchtown.protocols import Message, Send, Wsgi

_LEFT = "pouchtown.whole_answer"


def taking_short_cuts(django: Wsgi) -> Wsgi:
    """The WSGI half."""

    def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        scope, started = environ["asgi.scope"], []
        answer = django(environ | {"wsgi.input": scope[WHOLE_BODY]}, lambda *it: started.append(it))
        [(status, headers)] = started
        if not isinstance(answer, HttpResponse):
            start_response(status, headers)
            return answer
        scope[_LEFT] += whole_answer(answer, headers)
        return []

    return application


def whole_answer(answer: HttpResponse, headers: Iterable[tuple[str, str]]) -> list[Message]:
    """As ASGI messages. It ends the request, so it is for the request's own thread."""
    sent = [(name.lower().encode("latin1"), it.strip().encode("latin1")) for name, it in headers]
    answer.close()
    return [
        {"type": "http.response.start", "status": answer.status_code, "headers": sent},
        {"type": "http.response.body", "body": answer.content},
    ]


class ShortCuts:
    """The ASGI half."""

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app

    async def __call__(self, scope: Message, receive: Any, send: Send) -> None:
        left: list[Message] = []

        async def send_what_was_left_instead(message: Message) -> None:
            for each in left or [message]:
                await send(each)

        await self._app(scope | {_LEFT: left}, receive, send_what_was_left_instead)
