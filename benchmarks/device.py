"""A device that sends what a room's page sends. Only this module reads answers and events."""

import asyncio
import html
import re
import time
from typing import Any

from benchmarks.wire import Connection

# As in play/static/play/game-table.js and live/link.js.
_TICK_SECONDS, BEAT_SECONDS = 5, 6


class Device:
    def __init__(self, path: str, key: str, seat: int, asking: Connection, stream: Connection):
        self._path, self._key, self._seat = path, key, seat
        self._asking, self._stream = asking, stream
        self.revision, self._moment, self._tick = -1, "", ""
        self._kept: set[str] = set()
        self._tasks: list[asyncio.Task[None]] = []
        self._changed = asyncio.Event()
        self._asked_at = 0.0
        self.heartbeats = 0
        #: When each table arrived, by its revision.
        self.shown: dict[int, float] = {}

    @classmethod
    async def at(cls, path: str, key: str, seat: int, port: int, stream_port: int = 0) -> "Device":
        """Loads the page, and comes back when its stream is open."""
        connections = [await Connection.to(each) for each in (port, stream_port or port)]
        device = cls(path, key, seat, *connections)
        device._show(page := await device._asking.ask(path))
        pushes = device._stream.events(_attribute("stream", page))
        await anext(pushes)
        await device._catch_up()
        device._tasks.append(asyncio.create_task(device._listen(pushes)))
        return device

    @property
    def bytes_on_the_wire(self) -> int:
        return self._asking.traffic + self._stream.traffic

    def close(self) -> list[BaseException]:
        """Gives whatever has gone wrong with its stream or its heartbeats."""
        faults = [fault for task in self._tasks if task.done() and (fault := task.exception())]
        for task in self._tasks:
            task.cancel()
        self._asking.close()
        self._stream.close()
        return faults

    async def tap(self, form: dict[str, Any]) -> None:
        self._show(await self._ask("move", form))

    async def peek(self) -> None:
        """One heartbeat."""
        await self._catch_up(peek=1)
        self.heartbeats += 1

    def keep_beating(self, first: float) -> None:
        self._tasks.append(asyncio.create_task(self._beat(first)))

    async def has(self, revision: int) -> None:
        while self.revision < revision:
            self._changed.clear()
            await self._changed.wait()

    def shown_at(self, revision: int) -> float | None:
        return min((at for shown, at in self.shown.items() if shown >= revision), default=None)

    async def _listen(self, pushes: Any) -> None:
        async for push in pushes:
            if push.get("revision", -1) <= self.revision:
                continue
            table = push["html"]
            if not table or push["revision"] > self.revision + 1 or self._lacks_part_of(table):
                await self._catch_up()
            else:
                self._show(table, is_own=False)
        raise ConnectionError("The server ended a stream.")

    def _lacks_part_of(self, table: str) -> bool:
        marks = re.finditer(f'data-private="{self._seat}"', table)
        tags = (table[table.rfind("<", 0, it.end()) : table.find(">", it.end())] for it in marks)
        return any(_attribute("keep", tag) not in self._kept for tag in tags)

    async def _beat(self, first: float) -> None:
        self._asked_at = 0.0
        await asyncio.sleep(first)
        while True:
            if self._tick:
                tick = {"id": time.time_ns(), "moment": self._moment, "move": self._tick}
                await self.tap(tick | {"quiet": 1})
                await asyncio.sleep(_TICK_SECONDS)
            # The answer to a tap is as good as a heartbeat.
            elif (wait := self._asked_at + BEAT_SECONDS - time.perf_counter()) > 0:
                await asyncio.sleep(min(wait, _TICK_SECONDS))
            else:
                await self.peek()

    async def _catch_up(self, **more: int) -> None:
        self._show(await self._ask("live", {"since": self.revision, **more}))

    async def _ask(self, what: str, form: dict[str, Any]) -> str:
        answer = await self._asking.ask(f"{self._path}{what}/", {"room": self._key, **form})
        self._asked_at = time.perf_counter()
        return answer

    def _show(self, table: str, *, is_own: bool = True) -> None:
        if not table or (revision := int(_attribute("revision", table))) < self.revision:
            return
        self.revision, self._moment = revision, _attribute("moment", table)
        self.shown.setdefault(revision, time.perf_counter())
        kept = set(re.findall(r'data-keep="([^"]*)', table))
        self._kept = kept if is_own else self._kept & kept
        tick = re.search(rf'data-when="tick" data-seat="{self._seat}"[^>]*', table)
        self._tick = _attribute("move", tick[0]) if tick else ""
        self._changed.set()


def _attribute(name: str, text: str) -> str:
    found = re.search(rf'data-{name}="([^"]*)', text)
    return html.unescape(found[1]) if found else ""
