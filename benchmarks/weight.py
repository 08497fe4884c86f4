"""What each game weighs on the wire: its first load, and the largest answer to a move.

A first load is a room's page with all that it names, and all that those name in turn. That is no
less than a browser fetches. Answers are those to careful bots, in whole games on every level.
"""

import gzip
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from itertools import count
from typing import Any
from urllib.parse import urlencode, urljoin, urlsplit

from benchmarks.largest_town import largest_town
from benchmarks.server import Server, running_server
from games.chance import Chance
from games.game import AnyGame
from games.players import LEVELS, PETS
from games.registry import GAMES, ON_SCREEN, WAYS, ways_of

_PACKS = ("town", "largest_town", "pouch", "riddle", "pairs")
FIGURES = (
    *(f"{pack}_{figure}_kb" for pack in _PACKS for figure in ("first_load", "largest_answer")),
    "other_hosts",
)

_REFERENCES = {
    "text/html": r'<(?:link|script|img|image|use)\b[^>]*?\b(?:href|src)="([^"#]+)',
    "text/css": r'url\(["\']?([^"\')#]+)',
    "text/javascript": r'(?:\bfrom |^import |\bimport\(|\bnew URL\()"([./][^"]+|https?:[^"]+)"',
}
_ROOM = """select version.content, room.state from play_device
    join play_room room on room.id = room_id
    join authoring_version version on version.id = version_id where token = ?"""
_LIVE = """select pack.slug, version.key, pack.game, version.content
    from authoring_pack pack join authoring_version version on version.id = pack.live_id"""


@dataclass(frozen=True)
class _Answer:
    size: int
    kind: str
    text: str
    location: str


def measure() -> dict[str, float]:
    figures: dict[str, float] = {}
    hosts: set[str] = set()
    with running_server() as server:
        largest = server.publish(largest_town())
        for slug, path, game in _games(server):
            pack = "largest_town" if slug == largest else game.key
            pets = PETS[: 2 if game.key == "pairs" else 4]
            forms = [{"level": level, "pets": pets} for level in LEVELS]
            rooms = [_fetch(server, f"{path}start/", form).location for form in forms]
            first = max(_first_load(server, room, hosts) for room in rooms)
            answer = max(size for room in rooms for size in _answers(server, game, room))
            # Of several starter packs of one game, the heaviest counts.
            for name, size in (("first_load", first), ("largest_answer", answer)):
                figure = f"{pack}_{name}_kb"
                figures[figure] = max(figures.get(figure, 0), size / 1000)
    return figures | {"other_hosts": len(hosts)}


def _games(server: Server) -> Iterator[tuple[str, str, AnyGame]]:
    """Each pack's slug, set-up and own game. One with no board has the riddle and pairs."""
    for slug, key, kind, content in _ask(server, _LIVE):
        ways = ways_of(GAMES[kind].content.model_validate_json(content))
        for way in [ON_SCREEN] if ON_SCREEN in ways else ways:
            yield slug, f"/v/{key}/{way}/" if way else f"/v/{key}/", WAYS[kind][way]


def _first_load(server: Server, room: str, other_hosts: set[str]) -> int:
    waiting, sizes = [server.url + room], {}
    while waiting:
        address = waiting.pop()
        if address in sizes or address.startswith("data:"):
            continue
        if not address.startswith(f"{server.url}/"):
            other_hosts.add(urlsplit(address).netloc)
            continue
        answer = _fetch(server, address.removeprefix(server.url))
        sizes[address] = answer.size
        if pattern := _REFERENCES.get(answer.kind):
            waiting += [
                urljoin(address, each) for each in re.findall(pattern, answer.text, re.MULTILINE)
            ]
    return sum(sizes.values())


def _answers(server: Server, game: AnyGame, room: str) -> Iterator[int]:
    token = room.split("/")[-2]
    content = game.content.model_validate_json(_ask(server, _ROOM, token)[0][0])
    bots = [game.bot(content, Chance("weight", seat)) for seat in range(len(PETS))]
    for number in count():
        state = game.state.validate_json(_ask(server, _ROOM, token)[0][1])
        if game.outcome(state):
            return
        seat = game.due(state)[0]
        move = game.move.dump_json(bots[seat](game.see(content, state, seat))).decode()
        tap = {"id": number, "moment": game.moment(state), "move": move, "seat": seat}
        yield _fetch(server, f"{room}move/", tap).size


def _ask(server: Server, query: str, *values: str) -> list[Any]:
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute(query, values).fetchall()


def _fetch(server: Server, path: str, form: dict[str, Any] | None = None) -> _Answer:
    headers = {"Accept-Encoding": "gzip", "Content-Type": "application/x-www-form-urlencoded"}
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        body = urlencode(form, doseq=True) if form else None
        connection.request("POST" if form else "GET", path, body, headers)
        response = connection.getresponse()
        sent = response.read()
    if response.status >= 400:
        raise RuntimeError(f"{path} was answered with {response.status}.")
    whole = gzip.decompress(sent) if response.getheader("Content-Encoding") == "gzip" else sent
    kind = response.getheader("Content-Type", "").partition(";")[0]
    return _Answer(
        len(sent), kind, whole.decode(errors="replace"), response.getheader("Location", "")
    )
