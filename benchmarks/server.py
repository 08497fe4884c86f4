"""The real server, on loopback, with a data folder of its own."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.figures import LeftOut

_MANAGE = (sys.executable, str(Path(__file__).parents[1] / "manage.py"))
_PATIENCE_SECONDS = 180


@dataclass(frozen=True)
class Server:
    port: int
    folder: Path
    pid: int = 0
    settings: Mapping[str, str] = field(default_factory=dict)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def database(self) -> Path:
        return next(self.folder.glob("*.sqlite3"))

    @property
    def environment(self) -> dict[str, str]:
        ours = ("DJANGO_", "POUCHTOWN_", "DATABASE_URL", "REDIS_URL", "EMAIL_")
        kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        return kept | {"POUCHTOWN_DATA_DIR": str(self.folder), **self.settings}

    def publish(self, content: dict[str, Any]) -> str:
        """Gives the pack's slug."""
        (file := self.folder / "pack.json").write_text(json.dumps(content), encoding="utf-8")
        command = [*_MANAGE, "importpack", str(file), "--publish", "--json"]
        return str(json.loads(subprocess.check_output(command, env=self.environment))["slug"])


@contextmanager
def running_server(
    program: Sequence[str] = _MANAGE, settings: Mapping[str, str] | None = None
) -> Iterator[Server]:
    """`settings` are environment variables. They may name another server's data folder."""
    settings = settings or {}
    with tempfile.TemporaryDirectory() as folder:
        data = Path(settings.get("POUCHTOWN_DATA_DIR", folder))
        server = Server(free_port(), data, settings=settings)
        command = [*program, "serve", "--port", str(server.port)]
        with subprocess.Popen(command, env=server.environment, stdout=subprocess.DEVNULL) as child:
            try:
                _wait_for(server, child)
                yield replace(server, pid=child.pid)
            finally:
                child.terminate()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def _wait_for(server: Server, child: subprocess.Popen[bytes]) -> None:
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while child.poll() is None and time.monotonic() < give_up:
        # The port is open before the database is made, so only an answer will do.
        probe = HTTPConnection("127.0.0.1", server.port, timeout=_PATIENCE_SECONDS)
        with closing(probe), suppress(OSError):
            probe.request("GET", "/healthz")
            if probe.getresponse().status == HTTPStatus.OK:
                return
        time.sleep(0.1)
    raise LeftOut("The server did not start.")
