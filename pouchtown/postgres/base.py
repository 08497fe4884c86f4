"""Django's backend for PostgreSQL, which in a web process gives up on a server that is frozen.

Its machine still answers, so TCP notices nothing, and the server's own timeouts are frozen with it.
"""

import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.errors import ConnectionTimeout

#: A request may ask again after a failure, for its session, and must not wait a second time.
_SECONDS_BETWEEN_TRIES = 1


class _Silence:
    """While it lasts one thread tries the server. The others fail at once, so no queue grows."""

    def __init__(self) -> None:
        self._next_try: float | None = None
        self._trying = Lock()

    def note(self) -> None:
        self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES

    @contextmanager
    def connecting(self) -> Iterator[None]:
        next_try = self._next_try
        if next_try and (time.monotonic() < next_try or not self._trying.acquire(blocking=False)):
            raise psycopg.OperationalError("the server doesn't answer")
        try:
            yield
        except ConnectionTimeout:
            self.note()
            raise
        else:
            self._next_try = None
        finally:
            if next_try:
                self._trying.release()


_SILENCE = _Silence()


class _Impatient(psycopg.Connection[Any]):
    seconds: float

    def wait(self, gen: Generator[Any, Any, Any], *args: Any, **kwargs: Any) -> Any:
        try:
            return super().wait(self._in_time(gen), *args, **kwargs)
        except TimeoutError:
            _SILENCE.note()
            self.close()
            raise psycopg.OperationalError(f"no answer in {self.seconds:g} seconds") from None

    def _in_time(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """psycopg resumes it ten times a second, also if the socket has nothing."""
        give_up = time.monotonic() + self.seconds
        try:
            wish = next(steps)
            while (is_ready := (yield wish)) or time.monotonic() < give_up:
                wish = steps.send(is_ready)
        except StopIteration as done:
            return done.value
        raise TimeoutError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.settings_dict.get("GIVES_UP"):
            return super().get_new_connection(conn_params)
        with _SILENCE.connecting():
            connection = super().get_new_connection(conn_params)
        if (milliseconds := int(conn_params["tcp_user_timeout"])) > 0:
            # Django has no setting for the class of its connections.
            connection.__class__, connection.seconds = _Impatient, milliseconds / 1000
        return connection
