"""250 towns of 4 devices, each moving every 3 seconds for two minutes, on two kinds of site."""

import asyncio
import os
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles

from benchmarks.device import BEAT_SECONDS, Device
from benchmarks.district_sites import Site, on_postgres, on_sqlite
from benchmarks.figures import LeftOut
from benchmarks.processes import allow_open_files, cpu_seconds, status
from benchmarks.town_tables import DEVICES, PATIENCE_SECONDS, TownTable, deal

_OF_BOTH = (
    "errors",
    "lost_moves",
    "moves",
    "p95_ms",
    "web_peak_mb",
    "bytes_a_move",
    "cores_for_devices",
)
_SITES = {"sqlite": (on_sqlite, ["web"]), "postgres": (on_postgres, ["web", "database", "redis"])}
FIGURES = (
    "district_rooms",
    "district_seconds",
    *(
        f"district_{site}_{name}"
        for site, (_, programs) in _SITES.items()
        for name in (
            *_OF_BOTH,
            *(f"{each}_cpu_ms_a_{what}" for what in ("move", "heartbeat") for each in programs),
        )
    ),
)
_OF_TOWNS = ("errors", "lost_moves", "p95_ms", "web_peak_mb", "web_cpu_ms_a_move")
TOWNS_FIGURES = tuple(f"district_towns_{name}" for name in _OF_TOWNS)

_MOVE_SECONDS = 3
# A device's presence is written down at every second heartbeat.
_QUIET_SECONDS = 2 * BEAT_SECONDS


@dataclass
class _Record:
    #: For each move, from when it was due until all four devices had shown it.
    seconds: list[float] = field(default_factory=list)
    errors: list[BaseException] = field(default_factory=list)


def measure() -> dict[str, float]:
    rooms, seconds = _chosen("ROOMS", 250), _chosen("SECONDS", 120)
    figures: dict[str, float] = {"district_rooms": rooms, "district_seconds": seconds}
    for name, (running, _) in _SITES.items():
        with running() as site:
            allow_open_files(2 * DEVICES * rooms + 100)
            measured = asyncio.run(_morning(site, rooms, seconds))
        figures |= {f"district_{name}_{each}": value for each, value in measured.items()}
    return figures


def with_a_town_for_each_room() -> dict[str, float]:
    rooms, seconds = _chosen("ROOMS", 250), _chosen("SECONDS", 120)
    with on_sqlite() as site:
        allow_open_files(2 * DEVICES * rooms + 100)
        measured = asyncio.run(_morning(site, rooms, seconds, own_towns=True))
    return {f"district_towns_{name}": measured[name] for name in _OF_TOWNS}


def _chosen(what: str, usual: int) -> int:
    text = os.environ.get(name := f"POUCHTOWN_BENCH_{what}", str(usual))
    if not text.isdecimal() or int(text) < _MOVE_SECONDS:
        raise LeftOut(f"{name} must be a whole number of at least {_MOVE_SECONDS}.")
    return int(text)


async def _morning(
    site: Site, rooms: int, seconds: int, *, own_towns: bool = False
) -> dict[str, float]:
    rng, record = Random(0), _Record()
    tables = [await _seated(site, rng, number, own_towns) for number in range(rooms)]
    devices = [device for table in tables for device in table.devices]
    await asyncio.sleep(BEAT_SECONDS)

    before, traffic, own = site.cpu_seconds(), _traffic(devices), cpu_seconds(os.getpid())
    began = time.perf_counter()
    starts = range(0, seconds - _MOVE_SECONDS + 1, _MOVE_SECONDS)
    # Each tap falls anywhere in its three seconds, so that rooms collide as they do in life.
    plans = [[began + start + rng.uniform(0, _MOVE_SECONDS) for start in starts] for _ in tables]
    await asyncio.gather(*(_play(*pair, record) for pair in zip(tables, plans, strict=True)))
    moves = sum(table.made for table in tables)
    figures = _cost(site, before, moves, "move") | {
        "moves": moves,
        "p95_ms": 1000 * quantiles(record.seconds, n=20, method="inclusive")[-1],
        "bytes_a_move": (_traffic(devices) - traffic) / moves,
        "cores_for_devices": (cpu_seconds(os.getpid()) - own) / (time.perf_counter() - began),
    }
    figures |= await _cost_of_heartbeats(site, devices)
    record.errors += [fault for table in tables for fault in table.leave()]
    for error, count in Counter(map(repr, record.errors)).items():
        print(f"{count} times: {error}", file=sys.stderr)
    return figures | {
        "errors": len(record.errors),
        "lost_moves": sum(table.lost() for table in tables),
        "web_peak_mb": max(status(server.pid, "VmHWM") for server in site.servers) / 1000,
    }


async def _seated(site: Site, rng: Random, number: int, has_own_town: bool) -> TownTable:
    server = site.servers[number % len(site.servers)]
    room = await asyncio.to_thread(deal, server, number if has_own_town else None)
    await (table := TownTable(room)).sit_down([server.port for server in site.servers])
    for device in table.devices:
        device.keep_beating(rng.uniform(0, BEAT_SECONDS))
    return table


async def _play(table: TownTable, plan: list[float], record: _Record) -> None:
    for due in plan[: len(table.taps)]:
        await asyncio.sleep(due - time.perf_counter())
        try:
            await table.move()
        except Exception as error:  # Any kind counts, and ends this room's game.
            record.errors.append(error)
            record.seconds.append(max(PATIENCE_SECONDS, time.perf_counter() - due))
            return
        record.seconds.append(time.perf_counter() - due)


async def _cost_of_heartbeats(site: Site, devices: list[Device]) -> dict[str, float]:
    await asyncio.sleep(BEAT_SECONDS)
    before, beats = site.cpu_seconds(), sum(device.heartbeats for device in devices)
    await asyncio.sleep(_QUIET_SECONDS)
    beats = sum(device.heartbeats for device in devices) - beats
    return _cost(site, before, max(beats, 1), "heartbeat")


def _cost(site: Site, before: dict[str, float], count: int, what: str) -> dict[str, float]:
    spent = {name: now - before[name] for name, now in site.cpu_seconds().items()}
    return {f"{name}_cpu_ms_a_{what}": 1000 * each / count for name, each in spent.items()}


def _traffic(devices: list[Device]) -> int:
    return sum(device.bytes_on_the_wire for device in devices)
