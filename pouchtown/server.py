"""The web server: one uvicorn process, with Django on a few threads."""

import contextlib
import errno
import gc
import os
import signal
import socket
from collections.abc import Callable, Sequence
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.utils.translation import gettext as _

from pouchtown.bodies import BufferedBodies

# More threads only queue for SQLite's one writer, and its slowest writes then take seconds.
_THREADS = 4
# Pieces of an answer that may wait for a slow reader, while their thread serves someone else.
_WAITING_PIECES = 1024


def listen(host: str, ports: Sequence[int]) -> socket.socket:
    """A socket on the first of the ports that is free."""
    for port in ports:
        # Unless the protocol is named, asyncio leaves Nagle's delay on: 40 ms for each answer.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            if os.name == "posix":  # On Windows this option would let two servers share a port.
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((host, port))
            listener.listen()
        except OSError as error:
            listener.close()
            failure = error
        else:
            return listener
    if failure.errno == errno.EADDRINUSE:
        sentence = _(
            "Port %(port)d is in use, perhaps by a Pouchtown that is running already. "
            "Stop that program, or choose another port with --port."
        )
    else:
        sentence = _("Pouchtown can't use port %(port)d (%(reason)s). Choose another with --port.")
    raise CommandError(sentence % {"port": ports[0], "reason": failure.strerror})


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()


def run(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serves until Ctrl-C or SIGTERM, and then lets the answers that are under way finish."""
    django: Any = get_wsgi_application()
    # An edit of a large town makes many small objects, and collecting took a third of its time.
    gc.freeze()
    gc.set_threshold(20_000)
    threaded = WSGIMiddleware(django, workers=_THREADS, send_queue_size=_WAITING_PIECES)
    config = uvicorn.Config(
        BufferedBodies(threaded),
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # Addresses hold tokens.
        server_header=False,
        timeout_keep_alive=75,  # A child thinks for longer than uvicorn's five seconds.
        timeout_graceful_shutdown=3,
    )
    # uvicorn raises the signal again when it has finished. Either one is an ordinary end.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        _Server(config, on_ready).run([listener])
