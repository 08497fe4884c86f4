"""The two sites on which a district plays: one process on SQLite, and two on PostgreSQL."""

import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.figures import LeftOut
from benchmarks.postgres import Postgres
from benchmarks.processes import cpu_seconds, family_cpu_seconds
from benchmarks.server import Server, free_port, running_server


@dataclass(frozen=True)
class Site:
    servers: list[Server]
    #: The process of each program that the servers rely on, by its name.
    others: dict[str, int] = field(default_factory=dict)

    def cpu_seconds(self) -> dict[str, float]:
        others = {name: family_cpu_seconds(pid) for name, pid in self.others.items()}
        return {"web": sum(cpu_seconds(server.pid) for server in self.servers), **others}


@contextmanager
def on_sqlite() -> Iterator[Site]:
    with running_server() as server:
        yield Site([server])


@contextmanager
def on_postgres() -> Iterator[Site]:
    """PostgreSQL has its default settings, so each commit waits for the disk."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.callback((postgres := Postgres(folder)).stop)
        process = postgres.start().process
        assert process
        redis_url, redis_pid = stack.enter_context(_redis())
        settings = {
            "DATABASE_URL": postgres.new_database(),
            "REDIS_URL": redis_url,
            "POUCHTOWN_DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory()),
        }
        servers = [stack.enter_context(running_server(settings=settings)) for _ in range(2)]
        yield Site(servers, {"database": process.pid, "redis": redis_pid})


@contextmanager
def _redis() -> Iterator[tuple[str, int]]:
    if not shutil.which("redis-server"):
        raise LeftOut("This needs redis-server.")
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        try:
            while not _is_open(port):
                if child.poll() is not None:
                    raise LeftOut("Redis did not start.")
                time.sleep(0.03)
            yield f"redis://127.0.0.1:{port}/0", child.pid
        finally:
            child.terminate()


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
