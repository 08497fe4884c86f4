"""What a benchmark is: a function that gives its figures by name, or says why it can't."""

from collections.abc import Callable
from dataclasses import dataclass


class LeftOut(Exception):
    """Something that the benchmark needs is missing. The message says what."""


@dataclass(frozen=True)
class Benchmark:
    figures: tuple[str, ...]
    measure: Callable[[], dict[str, float]]
