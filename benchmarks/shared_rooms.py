"""Rooms of several devices on a running server, made without the pages for joining."""

import secrets
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import urlopen

import psycopg
from psycopg.types.string import TextLoader

from games.game import AnyGame
from games.registry import GAMES

_STARTER = """select version.key, version.content from authoring_pack pack
    join authoring_version version on version.id = pack.live_id
    where pack.game = ? order by pack.created_at"""
_ANOTHER_DEVICE = """insert into play_device
    (room_id, token, is_host, is_whiteboard, speaks, heard_at)
    values (?, ?, false, false, false, current_timestamp)"""


@dataclass(frozen=True)
class SharedRoom:
    database: Path | str
    id: int
    game: AnyGame
    content: Any
    #: The address of each device's page, in the order of the seats.
    paths: list[str]

    @property
    def state(self) -> Any:
        return self.game.state.validate_json(self.column("state"))

    def column(self, name: str) -> Any:
        return query(self.database, f"select {name} from play_room where id = ?", self.id)[0][0]

    def store(self, state: Any) -> None:
        """Devices learn of it with their next heartbeat."""
        change = "update play_room set state = ?, revision = revision + 1 where id = ?"
        query(self.database, change, self.game.state.dump_json(state).decode(), self.id)

    def tap(self, state: Any, move: Any) -> dict[str, Any]:
        """The form that a page sends."""
        written = self.game.move.dump_json(move).decode()
        return {"id": secrets.token_hex(8), "moment": self.game.moment(state), "move": written}


def query(database: Path | str, sql: str, *values: Any) -> list[Any]:
    """From an SQLite file, or the address of a PostgreSQL. Each `?` stands for a value."""
    if isinstance(database, str):
        with psycopg.connect(database) as postgres:
            postgres.adapters.register_loader("jsonb", TextLoader)  # As SQLite gives it.
            rows = postgres.execute(sql.replace("%", "%%").replace("?", "%s"), values)
            return rows.fetchall() if rows.description else []
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def starter(database: Path | str, game: str) -> tuple[str, str]:
    """Its version's key and content."""
    key, content = query(database, _STARTER, game)[0]
    return key, content


def open_shared_room(
    url: str,
    database: Path | str,
    game: str,
    version: tuple[str, str] | None = None,
    /,
    **form: Any,
) -> SharedRoom:
    """A game, by default of the starter, with a device for each pet. `form` is the set-up's."""
    key, content = version or starter(database, game)
    with urlopen(f"{url}/v/{key}/start/", urlencode(form, doseq=True).encode()) as page:
        tokens = [page.url.split("/")[-2]]
    [[room]] = query(database, "select room_id from play_device where token = ?", tokens[0])
    for seat in range(1, len(form["pets"])):
        [[device]] = query(
            database, f"{_ANOTHER_DEVICE} returning id", room, token := secrets.token_hex(16)
        )
        seated = "update play_seat set device_id = ? where room_id = ? and number = ?"
        query(database, seated, device, room, seat)
        tokens.append(token)
    rules = GAMES[game]
    paths = [f"/play/{token}/" for token in tokens]
    return SharedRoom(database, room, rules, rules.content.model_validate_json(content), paths)
