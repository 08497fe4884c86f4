"""The test of whether a tablet gets through. It is kept in memory, as it lasts a few minutes."""

import secrets
import time
from dataclasses import dataclass, field
from typing import Literal

# Long enough to fetch a tablet and scan the code.
_PATIENCE_SECONDS = 30


@dataclass
class TabletTrial:
    key: str = field(default_factory=lambda: secrets.token_hex(4))
    began: float = field(default_factory=time.monotonic)
    #: The addresses that came, only so that each counts once.
    arrived: set[str] = field(default_factory=set)

    @property
    def standing(self) -> Literal["waiting", "late", "arrived"]:
        if self.arrived:
            return "arrived"
        return "late" if time.monotonic() - self.began > _PATIENCE_SECONDS else "waiting"


_trials: dict[str, TabletTrial] = {}


def begin(address: str) -> TabletTrial:
    """Every look at the page is a new test, but a code that is on the screen stays good."""
    key = _trials[address].key if address in _trials else TabletTrial().key
    _trials[address] = TabletTrial(key)
    return _trials[address]


def with_key(key: str) -> TabletTrial | None:
    return next((each for each in list(_trials.values()) if each.key == key), None)
