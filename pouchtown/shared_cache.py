"""Django's cache on Redis, for pieces of pages. While Redis is away they are drawn afresh."""

from contextlib import suppress
from typing import Any

from django.core.cache.backends.base import BaseCache

from accounts.shared_redis import RedisAway, reached


class TextCache(BaseCache):
    """It holds only text that never changes, so nothing is unpickled and nothing goes stale."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        with suppress(RedisAway), reached() as redis:
            if isinstance(found := redis.get(self.make_key(key, version)), bytes):
                return found.decode()
        return default

    def set(self, key: str, value: str, timeout: Any = 600, version: int | None = None) -> None:
        with suppress(RedisAway), reached() as redis:
            redis.set(self.make_key(key, version), value.encode(), ex=timeout)
