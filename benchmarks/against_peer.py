"""Moves for each CPU second of the server, beside those of boardgame.io (see peer/)."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.figures import LeftOut
from benchmarks.server import Server, running_server
from benchmarks.side_by_side import GAMES_A_ROUND, Side, cpu_ms_a_step, leave, medians, playing
from benchmarks.town_tables import PATIENCE_SECONDS, TownTable, deal

FIGURES = (
    "moves_per_cpu_second",
    "peer_moves_per_cpu_second",
    "moves_vs_peer",
    "last_state_bytes",
    "peer_last_state_bytes",
)

_HOME = Path(__file__).with_name("peer")
_MOVES_A_MATCH = 90
# Node compiles what runs often, and is slower until it has.
_WARMING_MATCHES = 24

_Node = subprocess.Popen[str]


@dataclass(frozen=True)
class _Peer:
    server: _Node
    clients: _Node
    folder: Path

    async def tell(self, order: str) -> str:
        print(order, file=self.clients.stdin, flush=True)
        try:
            return await asyncio.wait_for(asyncio.to_thread(_line, self.clients), PATIENCE_SECONDS)
        except TimeoutError:
            self.clients.terminate()  # Or the thread would read for ever.
            raise

    def last_state_bytes(self, matches: list[str]) -> float:
        entries = (json.loads(file.read_text()) for file in self.folder.iterdir())
        states = [entry["value"] for entry in entries if entry["key"] in matches]
        if [state["_stateID"] for state in states] != [_MOVES_A_MATCH] * len(matches):
            raise RuntimeError("The peer's files don't hold the matches that were played.")
        return mean(len(json.dumps(state, separators=(",", ":"))) for state in states)


def measure() -> dict[str, float]:
    _install()
    with running_server() as server, _running_peer() as peer:
        asyncio.run(_warm(peer))
        return medians(partial(_round, server, peer))


async def _warm(peer: _Peer) -> None:
    for _ in range(_WARMING_MATCHES):
        match = await peer.tell("open")
        for order in ["move"] * _MOVES_A_MATCH + ["close"]:
            await peer.tell(f"{order} {match}")


async def _round(server: Server, peer: _Peer) -> dict[str, float]:
    tables = [TownTable(deal(server)) for _ in range(GAMES_A_ROUND)]
    matches = [await peer.tell("open") for _ in tables]
    steps = [partial(peer.tell, f"move {match}") for match in matches] * _MOVES_A_MATCH
    ours, theirs = await cpu_ms_a_step(await playing(server, tables), Side(peer.server.pid, steps))
    leave(tables)
    sizes = mean(len(table.states[-1]) for table in tables), peer.last_state_bytes(matches)
    for match in matches:
        await peer.tell(f"close {match}")
    return dict(zip(FIGURES, (1000 / ours, 1000 / theirs, theirs / ours, *sizes), strict=True))


def _install() -> None:
    if not (npm := shutil.which("npm")):
        raise LeftOut("This needs Node and npm.")
    wanted, installed = _HOME / "package-lock.json", _HOME / "node_modules/.package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= wanted.stat().st_mtime:
        return
    command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.run(command, cwd=_HOME, stdout=sys.stderr, check=False).returncode:
        raise LeftOut("npm could not install boardgame.io.")


@contextmanager
def _running_peer() -> Iterator[_Peer]:
    with (
        tempfile.TemporaryDirectory() as folder,
        _node("server.js", folder) as server,
        _node("clients.js", _line(server)) as clients,
    ):
        yield _Peer(server, clients, Path(folder))


@contextmanager
def _node(script: str, argument: str) -> Iterator[_Node]:
    with subprocess.Popen(
        ["node", _HOME / script, argument],
        env=os.environ | {"NODE_ENV": "production"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as child:
        try:
            yield child
        finally:
            child.terminate()


def _line(node: _Node) -> str:
    if not (node.stdout and (line := node.stdout.readline())):
        raise RuntimeError("The peer has stopped.")
    return line.strip()
