"""30 tables of 4 devices, each table moving once a second: a town, and then a race.

Each device does what its page does: it holds a stream, sends heartbeats and ticks, and fetches its
own view when a push won't do. A move's time runs from its tap until the last of the other three
devices has the table. Drawing it in a browser is not counted.
"""

import asyncio
import time
from random import Random
from statistics import quantiles

from benchmarks.device import BEAT_SECONDS, Device
from benchmarks.processes import cpu_seconds
from benchmarks.server import Server, running_server
from benchmarks.shared_rooms import SharedRoom, open_shared_room, query
from games.chance import Chance
from games.players import PETS

FIGURES = ("class_p95_ms", "class_town_p95_ms", "class_race_p95_ms", "class_cpu_ms_a_move")

_TABLES, _DEVICES, _SECONDS, _WARMING_SECONDS = 30, 4, 30, 3
_GAMES = {"town": ("town", {}), "race": ("pouch", {"race": "on"})}


def measure() -> dict[str, float]:
    figures, costs = {}, []
    for name, (game, form) in _GAMES.items():
        with running_server() as server:
            choices = {"pets": PETS[:_DEVICES], "level": "medium", **form}
            rooms = [
                open_shared_room(server.url, server.database, game, **choices)
                for _ in range(_TABLES)
            ]
            query(server.database, "update play_room set is_in_class = true")
            times, cost = asyncio.run(_lesson(server, rooms))
        figures[f"class_{name}_p95_ms"] = 1000 * quantiles(times, n=20)[-1]
        costs.append(1000 * cost)
    return figures | {"class_p95_ms": max(figures.values()), "class_cpu_ms_a_move": max(costs)}


async def _lesson(server: Server, rooms: list[SharedRoom]) -> tuple[list[float], float]:
    """Gives the seconds that each move took, and the server's CPU seconds for each tap."""
    rng, tables = Random(0), []
    for room in rooms:
        tables.append(devices := list[Device]())
        for seat, path in enumerate(room.paths):
            devices.append(device := await Device.at(path, room.column("key"), seat, server.port))
            device.keep_beating(rng.uniform(0, BEAT_SECONDS))
    spent = cpu_seconds(server.pid)
    games = (_play(room, devices, rng) for room, devices in zip(rooms, tables, strict=True))
    times = [seconds for played in await asyncio.gather(*games) for seconds in played]
    spent = cpu_seconds(server.pid) - spent
    if faults := [fault for devices in tables for device in devices for fault in device.close()]:
        raise faults[0]
    return times, spent / (_TABLES * (_WARMING_SECONDS + _SECONDS))


async def _play(room: SharedRoom, devices: list[Device], rng: Random) -> list[float]:
    game, content = room.game, room.content
    bots = [game.bot(content, Chance("class", room.id, seat)) for seat in range(_DEVICES)]
    began, moves = time.perf_counter(), []
    for second in range(_WARMING_SECONDS + _SECONDS):
        # Each tap falls anywhere in its second, so that tables collide as they do in a class.
        await asyncio.sleep(began + second + rng.random() - time.perf_counter())
        if not (due := game.due(state := room.state)):
            break
        mover = devices[seat := rng.choice(due)]
        form = room.tap(state, bots[seat](game.see(content, state, seat)))
        before, tapped_at = mover.revision, time.perf_counter()
        await mover.tap(form)
        if second >= _WARMING_SECONDS and mover.revision > before:
            moves.append((mover, mover.revision, tapped_at))
    await asyncio.sleep(1)
    return [
        max(it.shown_at(revision) or time.perf_counter() for it in devices if it is not mover)
        - tapped_at
        for mover, revision, tapped_at in moves
    ]
