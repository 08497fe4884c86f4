"""Says on stderr how far long work has come, without flooding a log."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

_Thing = TypeVar("_Thing")
_SECONDS_BETWEEN_LINES = 2


def say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


class Progress:
    def __init__(self, work: str, total: int) -> None:
        self._work, self._total, self._done = work, total, 0
        self._tell()

    def through(self, things: Iterable[_Thing]) -> Iterator[_Thing]:
        for thing in things:
            yield thing
            self.advance(1)

    def advance(self, amount: int) -> None:
        self._done += amount
        if time.monotonic() - self._told_at >= _SECONDS_BETWEEN_LINES:
            self._tell()

    def _tell(self) -> None:
        say(f"{self._work} {100 * self._done // self._total}%" if self._done else self._work)
        self._told_at = time.monotonic()
