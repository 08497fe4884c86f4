"""Rows as a CSV file in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable
from typing import TypeAlias

Cell: TypeAlias = str | int | float

FORMULA = re.compile(r"'*[=+@-]")


def as_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """With a byte order mark, by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_harmless, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _harmless(cell: Cell) -> Cell:
    """A spreadsheet would run "=1+1". With an apostrophe before it, it stays text."""
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell.lstrip()) else cell
