"""What 2,000 open streams add to the server: those of 500 rooms of four devices."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

from benchmarks.processes import allow_open_files, status, times_open
from benchmarks.server import Server, running_server
from benchmarks.shared_rooms import open_shared_room
from benchmarks.wire import Connection
from games.players import PETS

FIGURES = (
    "idle_streams_threads",
    "idle_streams_mb",
    "idle_streams_connections",
    "idle_streams_kb_each",
)

_STREAMS, _DEVICES = 2000, 4


def measure() -> dict[str, float]:
    with running_server() as server:
        # Only now, so that the server has to look after its own limit.
        allow_open_files(2 * _STREAMS)
        choices = {"pets": PETS[:_DEVICES], "level": "little"}
        rooms = [
            open_shared_room(server.url, server.database, "pouch", **choices)
            for _ in range(_STREAMS // _DEVICES)
        ]
        # Pages that load together start all of Django's threads, as a class does.
        with ThreadPoolExecutor(8) as loaders:
            pages = (server.url + path for room in rooms for path in room.paths)
            streams = list(loaders.map(_stream_of, pages))
        return asyncio.run(_added_by(server, streams))


def _stream_of(address: str) -> str:
    with urlopen(address) as page:
        return str(re.findall(r'data-stream="([^"]+)', page.read().decode())[0])


def _used(server: Server) -> tuple[float, ...]:
    threads, megabytes = status(server.pid, "Threads"), status(server.pid, "VmRSS") / 1000
    return threads, megabytes, times_open(server.pid, server.database)


async def _added_by(server: Server, paths: list[str]) -> dict[str, float]:
    before, connections, streams = _used(server), [], []
    for path in paths:
        connections.append(await Connection.to(server.port))
        streams.append(connections[-1].events(path))
        await anext(streams[-1])
    # The server's first ping shows that each is still open.
    await asyncio.gather(*(anext(stream) for stream in streams))
    threads, megabytes, database = (
        now - then for now, then in zip(_used(server), before, strict=True)
    )
    for connection in connections:
        connection.close()
    return dict(
        zip(FIGURES, (threads, megabytes, database, 1000 * megabytes / len(paths)), strict=True)
    )
