"""The site's Redis, for callers that have another way while it is away."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings

if TYPE_CHECKING:
    from redis import Redis

_PATIENCE_SECONDS = 1
_REST_SECONDS = 3

_log = logging.getLogger(__name__)


class RedisAway(Exception):
    """The site has no Redis, or it doesn't answer."""


class _Line:
    def __init__(self, url: str) -> None:
        from redis import Redis
        from redis.backoff import NoBackoff
        from redis.exceptions import ConnectionError as Lost
        from redis.retry import Retry

        self.rests_until = 0.0
        self.client = Redis.from_url(
            url,
            socket_timeout=_PATIENCE_SECONDS,
            socket_connect_timeout=_PATIENCE_SECONDS,
            # Not after a timeout, since the command may have been carried out.
            retry=Retry(NoBackoff(), 1, supported_errors=(Lost,)),
        )


_line = cache(_Line)


@contextmanager
def reached() -> Iterator["Redis"]:
    """Raises `RedisAway`. It rests after a failure, so no queue forms behind a hung Redis."""
    if not settings.REDIS_URL or time.monotonic() < (line := _line(settings.REDIS_URL)).rests_until:
        raise RedisAway
    from redis import RedisError

    try:
        yield line.client
    except RedisError as error:
        line.rests_until = time.monotonic() + _REST_SECONDS
        _log.warning("Redis is away, so the database counts tries and nothing is cached: %s", error)
        raise RedisAway from error
