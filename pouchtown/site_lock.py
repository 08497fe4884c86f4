"""A lock for all machines of a site. A file's lock can't be trusted on every network share."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import DatabaseError, connection

_KEY = int.from_bytes(b"pouchtwn")


@contextmanager
def site_lock() -> Iterator[None]:
    """Its holder may take it again. It ends with the connection, so a crash frees it."""
    if connection.vendor != "postgresql":
        yield
        return
    _run("select pg_advisory_lock(%s)")
    try:
        yield
    finally:
        with suppress(DatabaseError):
            _run("select pg_advisory_unlock(%s)")


def _run(sql: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, [_KEY])
