"""Chance that comes from a seed, and is the same on every machine and every Python."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

_T = TypeVar("_T")
# Copying a hasher is quicker than setting one up.
_new_hasher, _as_number = blake2b(digest_size=8).copy, int.from_bytes


class Chance:
    """A stream of draws, named by a seed and a purpose.

    It hashes a counter instead of using `random`, whose shuffles may change between Pythons and
    whose next draws can be worked out from the ones that the players have seen.
    """

    __slots__ = ("_drawn", "_name")

    def __init__(self, seed: str, *purpose: str | int) -> None:
        self._name = (seed + "/%s" * len(purpose) % purpose).encode()
        self._drawn = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        self._drawn += 1
        hasher = _new_hasher()
        hasher.update(b"%b#%d" % (self._name, self._drawn))
        return _as_number(hasher.digest()) % limit

    def pick(self, things: Sequence[_T]) -> _T:
        return things[self.below(len(things))]

    def shuffled(self, things: Iterable[_T]) -> list[_T]:
        result = list(things)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
