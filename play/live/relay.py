"""Brings an event to every server of the site: through Redis, if there is one.

Nothing is lost with Redis. Devices notice that their stream is behind, and poll.
"""

import asyncio
import json
import logging
import secrets
import time
from dataclasses import asdict
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings

from play.live.events import Event
from play.live.hub import HUB

if TYPE_CHECKING:
    from redis import Redis

_CHANNEL = "pouchtown:live"
_THIS_PROCESS = secrets.token_hex(8)
_PATIENCE_SECONDS = 1
_REST_SECONDS = 3
_CHECK_SECONDS = 10

_log = logging.getLogger(__name__)


class _Publisher:
    """After a failure it rests, so that moves don't queue up behind a Redis that hangs."""

    def __init__(self, client: "Redis") -> None:
        self._client = client
        self._rests_until = 0.0

    def publish(self, event: Event) -> None:
        from redis import RedisError

        if time.monotonic() < self._rests_until:
            return
        try:
            self._client.publish(_CHANNEL, json.dumps([_THIS_PROCESS, asdict(event)]))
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


async def listen() -> None:
    """Hands the events of other processes to this one's streams, until it is cancelled."""
    if not settings.REDIS_URL:
        return
    from redis import RedisError
    from redis.asyncio import Redis

    while True:
        client = Redis.from_url(settings.REDIS_URL, health_check_interval=_CHECK_SECONDS)
        try:
            async with client, client.pubsub(ignore_subscribe_messages=True) as channel:
                await channel.subscribe(_CHANNEL)
                while True:
                    if message := await channel.get_message(timeout=_CHECK_SECONDS):
                        _take(message["data"])
        except (RedisError, OSError):
            await asyncio.sleep(_PATIENCE_SECONDS)


def _take(message: bytes) -> None:
    try:
        sender, fields = json.loads(message)
        event = Event(**fields)
    except (ValueError, TypeError):
        _log.warning("An event in Redis can't be read. Do all servers run the same version?")
        return
    if sender != _THIS_PROCESS:
        HUB.deliver(event)
