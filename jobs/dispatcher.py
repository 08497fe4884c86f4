"""The server's thread that gets waiting jobs to a worker, so that no request waits for one."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from django.conf import settings
from django.db import DatabaseError, connection

from jobs.definitions import NEW_WORK
from jobs.local import LocalWorkers

_log = logging.getLogger(__name__)
_SECONDS_AFTER_A_FAULT = 5


class _Workers(Protocol):
    def look(self) -> float: ...
    def stop(self) -> None: ...


@contextmanager
def dispatching() -> Iterator[None]:
    over = threading.Event()
    thread = threading.Thread(target=_dispatch, args=[over], name="jobs", daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        NEW_WORK.set()
        thread.join(timeout=3)


def _dispatch(over: threading.Event) -> None:
    workers = _workers()
    while not over.is_set():
        try:
            pause = workers.look()
        except Exception:
            _log.exception("Jobs can't be given out just now.")
            connection.close()
            pause = _SECONDS_AFTER_A_FAULT
        NEW_WORK.wait(pause)
        NEW_WORK.clear()
    with suppress(DatabaseError):  # Then the lease ends by itself.
        workers.stop()
    connection.close()


def _workers() -> _Workers:
    if not settings.REDIS_URL:
        return LocalWorkers()
    from jobs.broker import CeleryWorkers

    return CeleryWorkers()
