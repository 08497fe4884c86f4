"""200 devices behind one address join by code, and every second one mistypes it twice first."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

from benchmarks.server import Server, running_server
from benchmarks.shared_rooms import open_shared_room, query
from games.players import PETS

FIGURES = ("joining_200_seconds", "joining_200_seated")
_TABLES, _GUESTS = 40, PETS[1:]


def measure() -> dict[str, float]:
    with running_server() as server:
        codes = [_code_of_a_new_room(server) for _ in range(_TABLES)]
        devices = [(code, pet) for code in codes for pet in _GUESTS]
        # No host is there to send heartbeats.
        query(server.database, "update play_device set heard_at = datetime('now', '1 hour')")
        began = time.monotonic()
        with ThreadPoolExecutor(len(devices)) as pool:
            list(pool.map(lambda n: _join(server, *devices[n], n % 2 * 2), range(len(devices))))
        seconds = time.monotonic() - began
        [[holders]] = query(server.database, "select count(distinct device_id) from play_seat")
    return dict(zip(FIGURES, (seconds, holders - _TABLES), strict=True))


def _code_of_a_new_room(server: Server) -> str:
    room = open_shared_room(server.url, server.database, "pouch", pets=PETS[:1], level="little")
    with urlopen(f"{server.url}{room.paths[0]}invitation/") as page:
        return str(re.findall(r'class="code-letters"[^>]*>([^<]+)', page.read().decode())[0])


def _join(server: Server, code: str, pet: str, mistakes: int) -> None:
    address = _send(f"{server.url}/j/")
    for _ in range(mistakes):
        with suppress(HTTPError):
            _send(address, code=code[0] * 2 + code[2:])
    _send(_send(_send(address, code=code.lower()), known=""), pets=pet)


def _send(address: str, **form: str) -> str:
    """Gives the address of the page that it leads to."""
    with urlopen(address, urlencode(form).encode() if form else None) as page:
        page.read()
        return str(page.url)
