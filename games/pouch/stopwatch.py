"""Times a turn, from the first pouch that is picked up. Pauses don't count."""

from dataclasses import dataclass, replace
from typing import Self

#: A device that is in use is heard far more often. After so long it was closed, or asleep.
_AWAY_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Stopwatch:
    seconds: float = 0
    running: bool = False
    paused: bool = False
    #: The time of the last move.
    read_at: float = 0

    def at(self, now: float) -> Self:
        gone = now - self.read_at
        counts = self.running and not self.paused and 0 < gone <= _AWAY_SECONDS
        return replace(self, seconds=self.seconds + (gone if counts else 0), read_at=now)

    def reset(self) -> Self:
        return replace(self, seconds=0, running=False)
