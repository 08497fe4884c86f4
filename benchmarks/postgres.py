"""A real PostgreSQL on a free loopback port, for benchmarks and for tests."""

import itertools
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import psycopg

from benchmarks.figures import LeftOut

# Debian and Homebrew keep the server's programs off the PATH.
_HOMES = (
    "usr/lib/postgresql/*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)
_ON_LOOPBACK = ("listen_addresses=127.0.0.1", "unix_socket_directories=")


def programs() -> Path | None:
    """The folder with `initdb` and `postgres`, or None."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    folders = [path.parent for home in _HOMES for path in Path("/").glob(f"{home}/initdb")]
    return max(folders, key=lambda it: [*map(int, re.findall(r"\d+", str(it)))], default=None)


def _owner() -> dict[str, Any]:
    """What `subprocess` needs to run a program as somebody else, since PostgreSQL refuses root."""
    if os.name != "posix" or os.geteuid():
        return {}
    import pwd

    users = {user.pw_name: user for user in pwd.getpwall()}
    user = users.get("postgres") or users["nobody"]
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


class Postgres:
    """It keeps its port and its databases from `stop` to `start`."""

    def __init__(self, folder: Path, settings: Sequence[str] = ()) -> None:
        self.folder, self._settings = folder, (*_ON_LOOPBACK, *settings)
        self.process: subprocess.Popen[bytes] | None = None
        if not (found := programs()):
            raise LeftOut("This needs PostgreSQL.")
        self._programs, self._owner = found, _owner()
        self._numbers = itertools.count(1)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        if self._owner:
            os.chown(folder, self._owner["user"], self._owner["group"])
        # Most real servers sort as a dictionary does, and SQLite doesn't. This needs version 15.
        if self._initdb("--locale-provider=icu", "--icu-locale=en").returncode:
            plain = self._initdb()
            assert plain.returncode == 0, plain.stderr

    def start(self) -> "Postgres":
        """Does nothing if it runs already, so a test can end with it whatever has happened."""
        if self.process and self.process.poll() is None:
            return self
        options = [f"--{setting}" for setting in (*self._settings, f"port={self.port}")]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [self._programs / "postgres", "-D", "data", *options],
                cwd=self.folder,
                env=os.environ | {"LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._owner,
            )
        give_up = time.monotonic() + 120
        while True:
            try:
                self._run("select 1")
            except psycopg.OperationalError:
                is_coming = self.process.poll() is None and time.monotonic() < give_up
                assert is_coming, (self.folder / "log").read_text(errors="replace")
                time.sleep(0.03)
            else:
                return self

    def stop(self, how: int = signal.SIGINT) -> None:
        """Ends every connection at once. SIGQUIT is a crash, from which `start` recovers."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(120)

    def new_database(self, like: str | None = None) -> str:
        """The address of an empty database, or of a copy of the one at the address `like`."""
        url = self.url(f"site_{next(self._numbers)}")
        copy(like or self.url("template1"), url)
        return url

    def url(self, name: str) -> str:
        return f"postgres://pouchtown@127.0.0.1:{self.port}/{name}"

    def _initdb(self, *options: str) -> subprocess.CompletedProcess[str]:
        usual = ["--username=pouchtown", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        return subprocess.run(
            [self._programs / "initdb", "-D", "data", "--no-sync", *usual, *options],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            **self._owner,
        )

    def _run(self, sql: str) -> None:
        with psycopg.connect(self.url("postgres"), connect_timeout=10) as connection:
            connection.execute(sql)


def copy(from_url: str, to_url: str) -> None:
    """Within one server. Whoever is connected to either database has to connect again."""
    server, _, source = from_url.rpartition("/")
    target = to_url.rpartition("/")[2]
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"drop database if exists {target} with (force)")
        connection.execute(
            "select pg_terminate_backend(pid) from pg_stat_activity where datname = %s", [source]
        )
        connection.execute(f"create database {target} template {source}")
