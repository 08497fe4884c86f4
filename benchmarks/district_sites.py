"""The two sites on which a district plays: one process on SQLite, and two on PostgreSQL."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.postgres import Postgres
from benchmarks.processes import cpu_seconds, family_cpu_seconds
from benchmarks.redis_server import RedisServer
from benchmarks.server import Server, running_server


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
        stack.callback((redis := RedisServer(folder)).stop)
        database, broker = postgres.start().process, redis.start().process
        assert database
        assert broker
        settings = {
            "DATABASE_URL": postgres.new_database(),
            "REDIS_URL": redis.url,
            "POUCHTOWN_DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory()),
        }
        servers = [stack.enter_context(running_server(settings=settings)) for _ in range(2)]
        yield Site(servers, {"database": database.pid, "redis": broker.pid})
