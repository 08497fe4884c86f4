"""The web server: one uvicorn process, with Django on a few threads."""

import asyncio
import contextlib
import errno
import gc
import os
import signal
import socket
from collections.abc import Callable, Sequence

import uvicorn
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.utils.translation import gettext as _

from pouchtown.bodies import BufferedBodies
from pouchtown.heads import BoundedHeads
from pouchtown.lanes import Lanes
from pouchtown.streams import Streams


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
    def __init__(
        self, config: uvicorn.Config, streams: Streams, on_ready: Callable[["Entrances"], None]
    ) -> None:
        super().__init__(config)
        self._streams = streams
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._streams.open()
        await super().startup(sockets)
        await asyncio.to_thread(self._on_ready, Entrances(self, asyncio.get_running_loop()))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._streams.close()
        await super().shutdown(sockets)

    async def add(self, listener: socket.socket) -> None:
        others = self.servers
        await super().startup([listener])
        self.servers = [*others, *self.servers]

    async def drop(self, host: str) -> None:
        for server in [each for each in self.servers if each.sockets[0].getsockname()[0] == host]:
            self.servers.remove(server)
            server.close()
        for connection in list(self.server_state.connections):
            own_end = connection.transport.get_extra_info("sockname")
            if own_end and own_end[0] == host:
                connection.transport.abort()


class Entrances:
    """Lets any other thread change the addresses at which a running server listens."""

    def __init__(self, server: _Server, loop: asyncio.AbstractEventLoop) -> None:
        self._server, self._loop = server, loop

    def open(self, host: str, port: int) -> None:
        """Raises `CommandError`, in words, if the port can't be used there."""
        adding = self._server.add(listen(host, [port]))
        asyncio.run_coroutine_threadsafe(adding, self._loop).result()

    def close(self, host: str) -> None:
        asyncio.run_coroutine_threadsafe(self._server.drop(host), self._loop).result()


def run(listener: socket.socket, on_ready: Callable[[Entrances], None]) -> None:
    """Serves until Ctrl-C or SIGTERM, and then lets the answers that are under way finish."""
    streams = Streams(BufferedBodies(Lanes(get_wsgi_application())))
    gc.collect()  # What migrating has left behind would be frozen too.
    # An edit of a large town makes many small objects, and collecting took a third of its time.
    gc.freeze()
    gc.set_threshold(20_000)
    config = uvicorn.Config(
        streams,
        interface="asgi3",
        http=BoundedHeads,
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
        _Server(config, streams, on_ready).run([listener])
