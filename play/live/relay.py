"""Brings an event to every server that has a stream of its room: through Redis, if there is one.

Nothing is lost with Redis. Devices notice that their stream is behind, and poll.
"""

import asyncio
import json
import logging
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings

from play.live.events import Event, Packet
from play.live.hub import HUB

if TYPE_CHECKING:
    from redis import Redis
    from redis.asyncio.client import PubSub

#: Each room has a channel of its own, so what a server has to read doesn't grow with the site.
_CHANNELS = "pouchtown:live:"
_THIS_PROCESS = secrets.token_hex(8).encode()
_PATIENCE_SECONDS = 1
_REST_SECONDS = 3
_CHECK_SECONDS = 10

_log = logging.getLogger(__name__)


class _Publisher:
    """No move waits for a Redis that hangs. After a failure it rests, so events don't pile up."""

    def __init__(self, client: "Redis") -> None:
        self._client = client
        self._rests_until = 0.0
        self._thread = ThreadPoolExecutor(1)

    def publish(self, event: Event) -> None:
        self._thread.submit(self._send, event)

    def _send(self, event: Event) -> None:
        from redis import RedisError

        if time.monotonic() < self._rests_until:
            return
        about = json.dumps([event.room, event.revision, event.devices, event.mover]).encode()
        message = b"\n".join((_THIS_PROCESS, about, event.table.deflated))
        try:
            self._client.publish(_CHANNELS + event.room, message)
        except RedisError as error:
            self._rests_until = time.monotonic() + _REST_SECONDS
            _log.warning("Redis takes no events, so devices on other servers poll: %s", error)


@cache
def _publisher(url: str) -> _Publisher:
    from redis import Redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    return _Publisher(
        Redis.from_url(
            url,
            socket_timeout=_PATIENCE_SECONDS,
            socket_connect_timeout=_PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 1),
        )
    )


def may_be_heard(room: str) -> bool:
    return bool(settings.REDIS_URL) or HUB.is_heard(room)


def publish(event: Event) -> None:
    HUB.deliver(event)
    if settings.REDIS_URL:
        _publisher(settings.REDIS_URL).publish(event)


class Subscriber:
    """Hands the events of other processes to this one's streams."""

    def __init__(self) -> None:
        #: Rooms that have gained or lost a stream. None while there is no Redis.
        self._stirred: asyncio.Queue[tuple[str, asyncio.Event]] | None = None

    def note(self, room: str) -> asyncio.Event:
        """Call it when a stream begins or ends. The event is set once Redis has been told."""
        is_told = asyncio.Event()
        if self._stirred is None:
            is_told.set()
        else:
            self._stirred.put_nowait((room, is_told))
        return is_told

    async def follow(self, room: str) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self.note(room).wait()

    async def listen(self) -> None:
        """Goes on until it is cancelled."""
        if not settings.REDIS_URL:
            return
        from redis.asyncio import Redis

        while True:
            client = Redis.from_url(settings.REDIS_URL, health_check_interval=_CHECK_SECONDS)
            # When a connection is lost under two tasks, the client raises more than its own errors.
            with suppress(Exception):
                async with client, client.pubsub(ignore_subscribe_messages=True) as channels:
                    await self._listen_to(channels)
            await asyncio.sleep(_PATIENCE_SECONDS)

    async def _listen_to(self, channels: "PubSub") -> None:
        await channels.subscribe(_CHANNELS)  # The client reads only while it has a subscription.
        self._stirred = asyncio.Queue()
        try:
            for room in HUB.rooms:
                self.note(room)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_keep_up(channels, self._stirred))
                while True:
                    if message := await channels.get_message(timeout=_CHECK_SECONDS):
                        _take(message["data"])
        finally:
            self._stirred = None


async def _keep_up(channels: "PubSub", stirred: asyncio.Queue[tuple[str, asyncio.Event]]) -> None:
    while True:
        room, is_told = await stirred.get()
        await (channels.subscribe if HUB.is_heard(room) else channels.unsubscribe)(_CHANNELS + room)
        is_told.set()


def _take(message: bytes) -> None:
    if message.startswith(_THIS_PROCESS):
        return
    try:
        _sender, about, deflated = message.split(b"\n", 2)
        room, revision, devices, mover = json.loads(about)
        event = Event(room, revision, devices, mover, Packet.unpacked(deflated))
    except (ValueError, TypeError):
        _log.warning("An event in Redis can't be read. Do all servers run the same version?")
    else:
        HUB.deliver(event)
