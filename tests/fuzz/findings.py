"""Tries samples on a reader, and keeps the smallest one for each place at which it fails."""

import re
import signal
import traceback
from pathlib import Path

_ROOT = Path(__file__).parents[2]


class _Hang(BaseException):
    """No reader's `except Exception` may swallow it."""


def _give_up(*_):
    raise _Hang


class Findings:
    def __init__(self, read, folder, patience=20):
        """`patience` is in CPU-seconds, so that a busy machine is not taken for a hang."""
        self._read, self._folder, self._patience = read, folder, patience
        self.runs = self.accepted = 0
        self.sizes = {}

    def attempt(self, data):
        self.runs += 1
        earlier = signal.signal(signal.SIGVTALRM, _give_up)
        signal.setitimer(signal.ITIMER_VIRTUAL, self._patience)
        try:
            self.accepted += self._read(data)
        except (Exception, _Hang) as fault:
            self._keep(data, fault)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, earlier)

    def _keep(self, data, fault):
        frames = traceback.extract_tb(fault.__traceback__)
        ours = [
            f for f in frames if f.filename.startswith(str(_ROOT)) and ".venv" not in f.filename
        ]
        where = f"{Path(ours[-1].filename).stem}-{ours[-1].lineno}"
        place = re.sub(r"[^\w-]", "", f"{type(fault).__name__}-{where}")
        if len(data) < self.sizes.get(place, float("inf")):
            self.sizes[place] = len(data)
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / f"{place}.sample").write_bytes(data)
            told = "".join(traceback.format_exception(fault))
            (self._folder / f"{place}.txt").write_text(told, "utf-8", "backslashreplace")
