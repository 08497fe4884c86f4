"""The server's CPU time for a town move: beside a bare view, a long log and many rooms."""

import sys
from functools import partial
from itertools import cycle
from secrets import token_hex

from benchmarks.server import Server, running_server
from benchmarks.shared_rooms import SharedRoom, query
from benchmarks.side_by_side import GAMES_A_ROUND, Side, cpu_ms_a_step, leave, medians, playing
from benchmarks.town_tables import TownTable, deal
from benchmarks.wire import Connection

FIGURES = (
    "move_cpu_ms",
    "bare_view_cpu_ms",
    "move_cost_vs_bare_view",
    "move_cost_vs_bare_view_without_middleware",
)
GROWTH_FIGURES = ("move_200_vs_move_1", "move_100000_rooms_vs_100")

_WITH_BARE_VIEW = """from pouchtown import cli, settings
settings.ROOT_URLCONF = "benchmarks.bare_site"
cli.main()"""
_LONG_LOG, _LOG_OF_A_STORED_ROOM = 200, 10
_FEW_ROOMS, _MANY_ROOMS = 100, 100_000
_COUNTING = (
    "with recursive counted(n) as (select 1 union all select n + 1 from counted where n < ?)"
)


def against_a_bare_view() -> dict[str, float]:
    with running_server([sys.executable, "-c", _WITH_BARE_VIEW]) as server:
        return medians(partial(_round_with_bare_view, server))


def as_the_site_grows() -> dict[str, float]:
    with running_server() as small, running_server() as large:
        _store_rooms(small, _FEW_ROOMS)
        _store_rooms(large, _MANY_ROOMS)
        return medians(partial(_round_of_growth, small, large))


def _tables(server: Server, log: int = 0) -> list[TownTable]:
    rooms = [deal(server) for _ in range(GAMES_A_ROUND)]
    for room in rooms if log else []:
        _lengthen_log(room, log)
    return [TownTable(room) for room in rooms]


async def _round_with_bare_view(server: Server) -> dict[str, float]:
    tables, connection = _tables(server), await Connection.to(server.port)
    rooms = [deal(server) for _ in tables]
    for room, table in zip(rooms, tables, strict=True):
        room.store(room.game.state.validate_json(table.states[len(table.states) // 2]))
    forms = [form for table in tables for _, form in table.taps]

    def bare_view(address: str) -> Side:
        steps = [
            partial(connection.ask, address.format(room.id), form | {"id": token_hex(8)})
            for room, form in zip(cycle(rooms), forms)
        ]
        return Side(server.pid, steps)

    move, bare, barest = await cpu_ms_a_step(
        await playing(server, tables), bare_view("/bare/{}/"), bare_view("/play/bare-{}/move/")
    )
    connection.close()
    leave(tables)
    return dict(zip(FIGURES, (move, bare, move / bare, move / barest), strict=True))


async def _round_of_growth(small: Server, large: Server) -> dict[str, float]:
    groups = [(small, _tables(small)), (small, _tables(small, _LONG_LOG)), (large, _tables(large))]
    usual, late, crowded = await cpu_ms_a_step(*[await playing(*group) for group in groups])
    for _, tables in groups:
        leave(tables)
    return dict(zip(GROWTH_FIGURES, (late / usual, crowded / usual), strict=True))


def _lengthen_log(room: SharedRoom, entries: int) -> None:
    """Careful bots end a game in about 90 moves, so the earlier ones are made up."""
    insert = f"""{_COUNTING} insert into play_move (room_id, revision, tap, seat, kind, move, at)
        select ?, n, hex(randomblob(8)), n % 4, 'move', '{{"do":"roll"}}', 0 from counted"""
    query(room.database, insert, entries, room.id)
    query(room.database, "update play_room set revision = ? where id = ?", entries, room.id)


def _store_rooms(server: Server, count: int) -> None:
    """Copies of one room, each with its own devices, seats and log."""
    _lengthen_log(room := deal(server), _LOG_OF_A_STORED_ROOM)
    secret, its_room = "lower(hex(randomblob(16)))", f"{room.id} + n"
    step = query(server.database, "select max(id) from play_device")[0][0]
    changes = {
        "play_room": {"id": its_room, "key": secret},
        "play_device": {"id": f"id + n * {step}", "room_id": its_room, "token": secret},
        "play_seat": {"id": "null", "room_id": its_room, "device_id": f"device_id + n * {step}"},
        "play_move": {"id": "null", "room_id": its_room},
    }
    for table, changed in changes.items():
        columns = [row[1] for row in query(server.database, f"pragma table_info({table})")]
        values = ", ".join(changed.get(name, f'"{name}"') for name in columns)
        copy = f"""{_COUNTING}, one as materialized (select * from {table})
            insert into {table} select {values} from counted cross join one"""
        query(server.database, copy, count - 1)
    query(server.database, "pragma wal_checkpoint(truncate)")
