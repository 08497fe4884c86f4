"""The streams that this process holds open. Only `deliver` and `is_heard` suit other threads."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from play.live.events import Event, Packet

#: A tablet that slept leaves a dead stream behind. Past this many, its oldest is ended.
_MOST_FOR_A_DEVICE = 4
#: A reader that takes nothing for so many pings is given up.
_MOST_MISSED_PINGS = 2


class Listener:
    """Holds only the newest frame. A slow reader misses revisions, and then fetches the table."""

    __slots__ = ("_frame", "_missed", "_revision", "_stirred", "_task", "device", "is_ended")

    def __init__(self, device: int) -> None:
        self.device = device
        self.is_ended = False
        self._frame: Packet | None = None
        self._revision = -1
        self._stirred = asyncio.Event()
        self._task, self._missed = asyncio.current_task(), 0

    def offer(self, revision: int, frame: Packet) -> None:
        if revision >= self._revision:
            self._revision, self._frame = revision, frame
            self._stirred.set()

    def end(self) -> None:
        self.is_ended = True
        self._stirred.set()

    def ping(self) -> None:
        self._missed += 1
        self._stirred.set()
        if self._task and self._missed > _MOST_MISSED_PINGS:
            self._task.cancel()

    async def next(self) -> Packet | None:
        """None for a ping."""
        await self._stirred.wait()
        self._missed = 0
        self._stirred.clear()
        frame, self._frame = self._frame, None
        return frame


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[str, list[Listener]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    @contextmanager
    def listening(self, room: str, device: int) -> Iterator[Listener]:
        self._loop = asyncio.get_running_loop()
        listeners = self._rooms.setdefault(room, [])
        listeners.append(listener := Listener(device))
        for old in [each for each in listeners if each.device == device][:-_MOST_FOR_A_DEVICE]:
            old.end()
        try:
            yield listener
        finally:
            listeners.remove(listener)
            if not listeners:
                del self._rooms[room]

    @property
    def rooms(self) -> list[str]:
        return list(self._rooms)

    def is_heard(self, room: str) -> bool:
        return room in self._rooms

    def deliver(self, event: Event) -> None:
        if self._loop and self.is_heard(event.room):
            with suppress(RuntimeError):  # The server has stopped.
                self._loop.call_soon_threadsafe(self._hand_out, event, event.frame())

    def ping(self) -> None:
        for listeners in self._rooms.values():
            for listener in listeners:
                listener.ping()

    def end_all(self) -> None:
        for listeners in self._rooms.values():
            for listener in listeners:
                listener.end()

    def _hand_out(self, event: Event, frame: Packet) -> None:
        listeners = self._rooms.get(event.room, ())
        # The mover has its answer, unless its page is open twice.
        is_answered = sum(each.device == event.mover for each in listeners) == 1
        for listener in listeners:
            if listener.device not in event.devices:
                listener.end()
            elif not (is_answered and listener.device == event.mover):
                listener.offer(event.revision, frame)


HUB = Hub()
