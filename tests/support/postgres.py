"""A real PostgreSQL of the tests' own, on a free loopback port."""

import os
import signal
import subprocess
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
# Its input ends when the tests' process does, also if that is killed and can tidy nothing.
_TIDY_UP = """
read -r _
kill -QUIT "$(head -n 1 "$1/data/postmaster.pid")"
rm -rf "$1"
"""


@contextmanager
def running():
    """In a folder of its own, because other users can't enter pytest's."""
    if not programs():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("No PostgreSQL.")
    with tempfile.TemporaryDirectory(prefix="pouchtown-postgres-") as folder:
        server = Postgres(Path(folder), _SETTINGS)
        command = ["sh", "-c", _TIDY_UP, "sh", folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as watcher:
            try:
                yield server.start()
            finally:
                server.stop(signal.SIGQUIT)
                watcher.kill()


@pytest.fixture(scope="session")
def postgres():
    """Tests share it, so one that stops it starts it again in a `finally`."""
    with running() as server:
        yield server
