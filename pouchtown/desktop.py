"""Pouchtown as a program that is double-clicked: one at a time, and shown in the browser."""

import threading
import webbrowser
from pathlib import Path

from filelock import FileLock, Timeout


class Desktop:
    def __init__(self, data_folder: Path) -> None:
        # The system frees the lock when its holder dies, so a crash leaves nothing stale.
        self._lock = FileLock(data_folder / "desktop.lock")
        self._port_file = data_folder / "desktop-port"

    def port_of_another(self) -> int | None:
        """The port of the one that was started before, or None if this is the only one."""
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return int(self._port_file.read_text(encoding="ascii"))
        return None

    def remember(self, port: int) -> None:
        self._port_file.write_text(str(port), encoding="ascii")


def show(url: str) -> threading.Thread:
    """Opens the browser from a thread, because some browsers return only when they are closed."""
    opening = threading.Thread(target=webbrowser.open, args=[url], daemon=True)
    opening.start()
    return opening
