"""A town move beside a running model trace, against one beside any other busy core."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from statistics import median

import numpy as np

from benchmarks import model
from benchmarks.figures import LeftOut
from benchmarks.processes import family_cpu_seconds
from benchmarks.scenes import Scene, key
from benchmarks.server import Server, running_server
from benchmarks.side_by_side import GAMES_A_ROUND, leave, medians, playing
from benchmarks.town_tables import TownTable, deal
from jobs.child import give_way_to_play

FIGURES = (
    "move_beside_model_ms",
    "move_beside_empty_loop_ms",
    "move_beside_arithmetic_ms",
    "move_beside_model_vs_empty_loop",
    "move_beside_model_vs_arithmetic",
)

_MOVES_A_TURN = 20
_PAUSE_SECONDS = 0.01


def measure() -> dict[str, float]:
    model.prepare()
    if sys.platform != "linux":
        raise LeftOut("A move beside the model is measured only on Linux.")
    with running_server() as server, ExitStack() as stack:
        neighbours = [stack.enter_context(_neighbour(kind)) for kind in _NEIGHBOURS]
        return medians(partial(_round, server, *neighbours))


async def _round(server: Server, *neighbours: int) -> dict[str, float]:
    """The neighbours take turns: one runs while the others are stopped."""
    tables = [TownTable(deal(server)) for _ in range(GAMES_A_ROUND)]
    moves = (await playing(server, tables)).steps
    waits: dict[int, list[float]] = {pid: [] for pid in neighbours}
    used = {pid: family_cpu_seconds(pid) for pid in neighbours}
    for turn, first in enumerate(range(0, len(moves), _MOVES_A_TURN)):
        os.killpg(pid := neighbours[turn % len(neighbours)], signal.SIGCONT)
        for move in moves[first : first + _MOVES_A_TURN]:
            await asyncio.sleep(_PAUSE_SECONDS)
            start = time.perf_counter()
            await move()
            waits[pid].append(1000 * (time.perf_counter() - start))
        os.killpg(pid, signal.SIGSTOP)
    leave(tables)
    if any(family_cpu_seconds(pid) <= before for pid, before in used.items()):
        raise RuntimeError("A neighbour did no work, so the round means nothing.")
    traced, looped, reckoned = map(median, waits.values())
    figures = (traced, looped, reckoned, traced / looped, traced / reckoned)
    return dict(zip(FIGURES, figures, strict=True))


@contextmanager
def _neighbour(kind: str) -> Iterator[int]:
    """A stopped group of processes that has warmed up, and is busy whenever it may run."""
    command = [sys.executable, "-m", "benchmarks.beside_the_model", kind]
    # In our session, since Linux may share the processor out by sessions before priorities.
    with subprocess.Popen(command, stdout=subprocess.PIPE, process_group=0) as child:
        try:
            assert child.stdout
            if not child.stdout.readline():
                raise LeftOut("The model could not be used.")
            os.killpg(child.pid, signal.SIGSTOP)
            yield child.pid
        finally:
            os.killpg(child.pid, signal.SIGKILL)


def _trace_for_ever() -> None:
    model.prepare()
    # More than the tracer remembers, so that each is new to it.
    scenes = (Scene([(key(), (150, 110, 50))], size=(2000, 1500), turn=turn) for turn in range(8))
    photos = [scene.jpeg() for scene in scenes]
    for number in count():
        model.traced_with_it(photos[number % len(photos)])
        if number == 0:
            print(flush=True)


def _loop_for_ever() -> None:
    print(flush=True)
    while True:
        pass


def _reckon_for_ever() -> None:
    """Unlike an empty loop, real work also takes its share of the processor's caches."""
    numbers = np.random.default_rng(0).random((2000, 2000), np.float32)
    print(flush=True)
    while True:
        np.tanh(numbers @ numbers[:, :64]).sum() + np.tanh(numbers).sum()


_NEIGHBOURS = {"model": _trace_for_ever, "loop": _loop_for_ever, "arithmetic": _reckon_for_ever}

if __name__ == "__main__":
    give_way_to_play()
    _NEIGHBOURS[sys.argv[1]]()
