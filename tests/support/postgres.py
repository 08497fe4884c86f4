"""A real PostgreSQL of the tests' own, on a free loopback port."""

import os
import signal
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.postgres import Postgres, copy, programs

__all__ = ["copy", "postgres", "programs", "running"]

# Nothing here need outlast a power cut. What was committed still outlasts the server's death.
_SETTINGS = (
    "fsync=off",
    "full_page_writes=off",
    "wal_level=minimal",
    "max_wal_senders=0",
    "autovacuum=off",
    "jit=off",
)


@contextmanager
def running():
    """In a folder of its own, because other users can't enter pytest's."""
    if not programs():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("No PostgreSQL.")
    with tempfile.TemporaryDirectory(prefix="pouchtown-postgres-") as folder:
        server = Postgres(Path(folder), _SETTINGS)
        try:
            yield server.start()
        finally:
            server.stop(signal.SIGQUIT)


@pytest.fixture(scope="session")
def postgres():
    """Tests share it, so one that stops it starts it again in a `finally`."""
    with running() as server:
        yield server
