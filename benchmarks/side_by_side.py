"""Compares what requests cost their servers, on a machine whose speed keeps changing."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from statistics import median

from benchmarks.processes import cpu_seconds
from benchmarks.server import Server
from benchmarks.town_tables import TownTable

_ROUNDS = 5
GAMES_A_ROUND = 4
_STEPS_A_TURN = 20
# Lets a server finish what it does after its answer, and fall idle.
_PAUSE_SECONDS, _SETTLING_SECONDS = 0.003, 0.2


@dataclass(frozen=True)
class Side:
    pid: int
    steps: Sequence[Callable[[], Awaitable[object]]]


async def playing(server: Server, tables: Sequence[TownTable]) -> Side:
    """Whole games, in which the tables take turns."""
    for table in tables:
        await table.sit_down([server.port])
    turns = range(max(len(table.taps) for table in tables))
    return Side(server.pid, [it.move for turn in turns for it in tables if turn < len(it.taps)])


def leave(tables: Sequence[TownTable]) -> None:
    for table in tables:
        if faults := table.leave():
            raise faults[0]
        if table.lost():
            raise RuntimeError("The database doesn't hold the game that was played.")


async def cpu_ms_a_step(*sides: Side) -> list[float]:
    """One round. The sides take short turns, and one step is under way at a time."""
    spent = [0.0] * len(sides)
    # What a process does late still counts, for the side that used it last.
    accounts: dict[int, tuple[int, float]] = {}

    def settle(pid: int, next_side: int) -> None:
        now = cpu_seconds(pid)
        last_side, since = accounts.get(pid, (next_side, now))
        spent[last_side] += now - since
        accounts[pid] = (next_side, now)

    await asyncio.sleep(_SETTLING_SECONDS)
    for first in range(0, max(len(side.steps) for side in sides), _STEPS_A_TURN):
        for number, side in enumerate(sides):
            if steps := side.steps[first : first + _STEPS_A_TURN]:
                settle(side.pid, number)
            for step in steps:
                await step()
                await asyncio.sleep(_PAUSE_SECONDS)
    await asyncio.sleep(_SETTLING_SECONDS)
    for pid in accounts:
        settle(pid, 0)
    return [1000 * each / len(side.steps) for each, side in zip(spent, sides, strict=True)]


def medians(one_round: Callable[[], Awaitable[dict[str, float]]]) -> dict[str, float]:
    """Of each figure. A first round warms the servers up, and doesn't count."""

    async def all_rounds() -> list[dict[str, float]]:
        return [await one_round() for _ in range(1 + _ROUNDS)]

    rounds = asyncio.run(all_rounds())[1:]
    return {name: median(each[name] for each in rounds) for name in rounds[0]}
