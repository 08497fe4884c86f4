"""Opens a running site to the room and closes it, and follows the computer from Wi-Fi to Wi-Fi."""

import threading
import time
from contextlib import suppress

from django.conf import settings
from django.core.management import CommandError

from pouchtown.server import Entrances
from pouchtown.tablets import network

_LOOK_EVERY_SECONDS = 5


class Door:
    """With `always_open` the server listens everywhere already, and only the address may change."""

    def __init__(self, entrances: Entrances, port: int, *, always_open: bool) -> None:
        self.port, self.is_always_open = port, always_open
        #: An operator's address stays, and it is she who decides how the site is reached.
        self.has_public_address = bool(settings.PUBLIC_URL)
        self._entrances, self._usual_hosts = entrances, list(settings.ALLOWED_HOSTS)
        self._lock = threading.RLock()
        self._listening: set[str] = set()
        self._note = settings.DATA_DIR / "tablets-address"
        self._chosen = self._last_address()
        self.addresses: list[str] = []
        #: Why no tablet can come in, though the door is open.
        self.trouble = ""
        # Her table cards must work tomorrow. On another network the site starts closed.
        is_same_place = any(self._is_near(each) for each in network.own_addresses())
        self.is_open = always_open or (is_same_place and not self.has_public_address)
        self.look()

    def open(self, address: str = "") -> None:
        """`address` is the one for links, where the computer has several."""
        with self._lock:
            self.is_open, self._chosen = True, address or self._chosen
            self.look()

    def close(self) -> None:
        with self._lock:
            self.is_open, self._chosen = self.is_always_open, ""
            self._note.unlink(missing_ok=True)
            self.look()

    def look(self) -> None:
        """Brings the sockets, the names that the site answers to and its links up to date."""
        with self._lock:
            own = network.own_addresses() if self.is_open else []
            own.sort(key=lambda each: (each != self._chosen, not self._is_near(each)))
            names = network.own_names() if self.is_open else []
            settings.ALLOWED_HOSTS = [*self._usual_hosts, *own, *names]
            if not self.is_always_open:
                self._listen_at(own[:1])
                if own and own[0] != self._last_address():
                    self._note.write_text(own[0], encoding="ascii")
            self.addresses = own
            if not self.has_public_address:
                settings.PUBLIC_URL = f"http://{own[0]}:{self.port}" if own else ""

    def _listen_at(self, addresses: list[str]) -> None:
        self.trouble = ""
        for gone in self._listening.difference(addresses):
            self._entrances.close(gone)
            self._listening.remove(gone)
        for new in set(addresses) - self._listening:
            try:
                self._entrances.open(new, self.port)
            except CommandError as refusal:
                self.trouble = str(refusal)
            else:
                self._listening.add(new)

    def _is_near(self, address: str) -> bool:
        return network.are_neighbours(address, self._chosen)

    def _last_address(self) -> str:
        with suppress(OSError, UnicodeError):
            return self._note.read_text(encoding="ascii")
        return ""


_door: Door | None = None


def fit(entrances: Entrances, port: int, *, always_open: bool) -> Door:
    """Gives this process its door."""
    global _door
    _door = Door(entrances, port, always_open=always_open)
    threading.Thread(target=_watch, args=[_door], name="door", daemon=True).start()
    return _door


def current() -> Door | None:
    """None where another server than `pouchtown serve` runs the site."""
    return _door


def _watch(door: Door) -> None:
    while True:
        time.sleep(_LOOK_EVERY_SECONDS)
        # Adapters can't be listed while the computer wakes, and the server may be stopping.
        with suppress(OSError, RuntimeError):
            door.look()
