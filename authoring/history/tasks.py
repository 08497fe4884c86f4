"""Empties the bin of what has waited long enough."""

from datetime import timedelta

from authoring.history.bin import erase_those_due
from jobs import Run, every


@every(timedelta(days=1))
def empty_the_bin(run: Run) -> int:
    return erase_those_due()
