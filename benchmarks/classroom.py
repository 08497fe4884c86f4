"""30 tables of 4 devices, each table moving once a second: a town, and then a race.

Each device does what its page does: it holds a stream, sends heartbeats and ticks, and fetches its
own view when a push won't do. A move's time runs from its tap until the last of the other three
devices has the table. Drawing it in a browser is not counted.
"""

import asyncio
import html
import re
import time
from contextlib import suppress
from random import Random
from statistics import quantiles
from typing import Any

from benchmarks.processes import cpu_seconds
from benchmarks.server import Server, running_server
from benchmarks.shared_rooms import SharedRoom, open_shared_room, query
from benchmarks.wire import Connection
from games.chance import Chance
from games.players import PETS

FIGURES = ("class_p95_ms", "class_town_p95_ms", "class_race_p95_ms", "class_cpu_ms_a_move")

_TABLES, _DEVICES, _SECONDS, _WARMING_SECONDS = 30, 4, 30, 3
_BEAT_SECONDS = 5
_GAMES = {"town": ("town", {}), "race": ("pouch", {"race": "on"})}


def measure() -> dict[str, float]:
    figures, costs = {}, []
    for name, (game, form) in _GAMES.items():
        with running_server() as server:
            choices = {"pets": PETS[:_DEVICES], "level": "medium", **form}
            rooms = [
                open_shared_room(server.url, server.database, game, **choices)
                for _ in range(_TABLES)
            ]
            query(server.database, "update play_room set is_in_class = true")
            times, cost = asyncio.run(_lesson(server, rooms))
        figures[f"class_{name}_p95_ms"] = 1000 * quantiles(times, n=20)[-1]
        costs.append(1000 * cost)
    return figures | {"class_p95_ms": max(figures.values()), "class_cpu_ms_a_move": max(costs)}


class _Device:
    def __init__(self, room: SharedRoom, seat: int, asking: Connection) -> None:
        self._path, self._seat, self._asking = room.paths[seat], seat, asking
        self._key = room.column("key")
        self.revision, self._moment, self._tick = -1, "", ""
        self._kept: set[str] = set()
        #: When each table arrived, by its revision.
        self.shown: dict[int, float] = {}

    async def load(self) -> str:
        """Gives the stream's address."""
        self._show(page := await self._asking.ask(self._path))
        return _attribute("stream", page)

    async def tap(self, form: dict[str, Any]) -> str:
        self._show(answer := await self._asking.ask(f"{self._path}move/", form))
        return answer

    async def listen(self, stream: Connection, path: str) -> None:
        async for push in stream.events(path):
            if push.get("revision", -1) <= self.revision or not push["html"]:
                continue
            private = re.findall(rf'<[^<]*data-private="{self._seat}"[^>]*', push["html"])
            is_lacking = any(_attribute("keep", tag) not in self._kept for tag in private)
            if is_lacking or push["revision"] > self.revision + 1:
                await self._catch_up()
            else:
                self._show(push["html"], is_own=False)

    async def beat(self, first: float) -> None:
        await asyncio.sleep(first)
        while True:
            if self._tick:
                tick = {"id": time.time_ns(), "moment": self._moment, "move": self._tick}
                await self.tap(tick | {"quiet": 1})
            else:
                await self._catch_up(peek=1)
            await asyncio.sleep(_BEAT_SECONDS)

    async def _catch_up(self, **more: int) -> None:
        form = {"room": self._key, "since": self.revision, **more}
        self._show(await self._asking.ask(f"{self._path}live/", form))

    def _show(self, table: str, *, is_own: bool = True) -> None:
        if not table or (revision := int(_attribute("revision", table))) < self.revision:
            return
        self.revision, self._moment = revision, _attribute("moment", table)
        self.shown.setdefault(revision, time.perf_counter())
        kept = set(re.findall(r'data-keep="([^"]*)', table))
        self._kept = kept if is_own else self._kept & kept
        tick = re.search(rf'data-when="tick" data-seat="{self._seat}"[^>]*', table)
        self._tick = _attribute("move", tick[0]) if tick else ""


def _attribute(name: str, text: str) -> str:
    found = re.search(rf'data-{name}="([^"]*)', text)
    return html.unescape(found[1]) if found else ""


async def _lesson(server: Server, rooms: list[SharedRoom]) -> tuple[list[float], float]:
    """Gives the seconds that each move took, and the server's CPU seconds for each tap."""
    rng, tables, tasks, connections = Random(0), [], [], []
    for room in rooms:
        tables.append(devices := list[_Device]())
        for seat in range(_DEVICES):
            connections += (pair := [await Connection.to(server.port) for _ in range(2)])
            devices.append(device := _Device(room, seat, pair[0]))
            tasks.append(asyncio.create_task(device.listen(pair[1], await device.load())))
            tasks.append(asyncio.create_task(device.beat(rng.uniform(0, _BEAT_SECONDS))))
    spent = cpu_seconds(server.pid)
    games = (_play(room, devices, rng) for room, devices in zip(rooms, tables, strict=True))
    times = [seconds for played in await asyncio.gather(*games) for seconds in played]
    spent = cpu_seconds(server.pid) - spent
    for task in tasks:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    for connection in connections:
        connection.close()
    return times, spent / (_TABLES * (_WARMING_SECONDS + _SECONDS))


async def _play(room: SharedRoom, devices: list[_Device], rng: Random) -> list[float]:
    game, content = room.game, room.content
    bots = [game.bot(content, Chance("class", room.id, seat)) for seat in range(_DEVICES)]
    began, moves = time.perf_counter(), []
    for second in range(_WARMING_SECONDS + _SECONDS):
        # Each tap falls anywhere in its second, so that tables collide as they do in a class.
        await asyncio.sleep(began + second + rng.random() - time.perf_counter())
        if not (due := game.due(state := room.state)):
            break
        mover = devices[seat := rng.choice(due)]
        form = room.tap(state, bots[seat](game.see(content, state, seat)))
        before, tapped_at = mover.revision, time.perf_counter()
        await mover.tap(form)
        if second >= _WARMING_SECONDS and mover.revision > before:
            moves.append((mover, mover.revision, tapped_at))
    await asyncio.sleep(1)
    return [
        max(_shown_at(device, revision) for device in devices if device is not mover) - tapped_at
        for mover, revision, tapped_at in moves
    ]


def _shown_at(device: _Device, revision: int) -> float:
    later = (at for shown, at in device.shown.items() if shown >= revision)
    return min(later, default=time.perf_counter())
