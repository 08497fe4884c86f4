"""Six seats of a race act at the same instant, 200 times over.

Grabbing one pouch has one winner, grabbing six different ones all succeed, and one call counts.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from benchmarks.server import running_server
from benchmarks.shared_rooms import SharedRoom, open_shared_room, query
from games.players import PETS
from games.pouch.moves import JoinHands, Move, Open, Take

FIGURES = ("at_once_faults",)

_TIMES = 200
_SEATS = list(range(6))
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
_COUNTED = """select seat from play_move
    where room_id = ? and kind = 'move' and revision > ? order by seat"""


def measure() -> dict[str, float]:
    with running_server() as server:
        return {"at_once_faults": len(faults(server.port, server.database, _TIMES))}


def faults(port: int, database: Path, times: int) -> list[str]:
    url = f"http://127.0.0.1:{port}"
    room = open_shared_room(url, database, "pouch", pets=PETS, level="medium", race="on")
    hunting, rng, found = room.state, Random(0), list[str]()
    for seat in _SEATS:
        hunting = room.game.play(room.content, hunting, seat, JoinHands(), 0)
    with ExitStack() as stack:
        devices = [stack.enter_context(closing(HTTPConnection("127.0.0.1", port))) for _ in _SEATS]
        for _ in range(times):
            room.store(hunting)
            found += _one_round(room, devices, rng)
    return found


def _one_round(room: SharedRoom, devices: list[HTTPConnection], rng: Random) -> Iterator[str]:
    winners = _at_once(room, devices, [Take(pouch=0)] * len(_SEATS), rng)
    hands = _hands(room)
    if len(winners) != 1 or hands != [0 if seat in winners else None for seat in _SEATS]:
        yield f"One pouch went to the seats {winners}, and the hands hold {hands}."

    own = [seat + 1 for seat in _SEATS]
    takers = _at_once(room, devices, [Take(pouch=place) for place in own], rng)
    if takers != _SEATS or _hands(room) != own:
        yield f"Six pouches went to the seats {takers}, and the hands hold {_hands(room)}."

    callers = _at_once(room, devices, [Open()] * len(_SEATS), rng)
    if (room.state.phase, [room.state.up]) != ("shown", callers):
        yield f"The calls of the seats {callers} counted."


def _hands(room: SharedRoom) -> list[int | None]:
    return [player.holding for player in room.state.players]


def _at_once(
    room: SharedRoom, devices: list[HTTPConnection], moves: Sequence[Move], rng: Random
) -> list[int]:
    """All are sent before any answer is read. Gives the seats whose move counted."""
    state, revision = room.state, room.column("revision")
    forms = [urlencode(room.tap(state, move)).encode() for move in moves]
    for seat in rng.sample(_SEATS, len(_SEATS)):
        devices[seat].request("POST", f"{room.paths[seat]}move/", forms[seat], _FORM)
    for device in devices:
        answer = device.getresponse()
        if b'class="table"' not in answer.read() or answer.status != HTTPStatus.OK:
            raise RuntimeError(f"A tap was answered with {answer.status}, and not with the table.")
    return [seat for [seat] in query(room.database, _COUNTED, room.id, revision)]
