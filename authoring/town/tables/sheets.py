"""The cells of a table as text, within the limits, and how a place in it is named."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext

from authoring.town.tables.spelling import tidy

_MAX_MEGABYTES, MAX_UNPACKED_MEGABYTES = 5, 50
MAX_BYTES, MAX_UNPACKED_BYTES = _MAX_MEGABYTES * 2**20, MAX_UNPACKED_MEGABYTES * 2**20
_MAX_ROWS, MAX_COLUMNS = 2_000, 256
#: No name or value is this long, and an address is known by its start.
_LONGEST_CELL = 200

#: A row's cells that hold something, by their column. Rows and columns count from 1.
Row = dict[int, str]


class BadTable(Exception):
    """Its text is a sentence for the editor."""


@dataclass(frozen=True)
class Spreadsheet:
    #: Those that hold something, by their number.
    rows: dict[int, Row]
    name: str = ""
    #: Whether the kind of file makes sure that 1.234 is a little more than one.
    has_decimal_point: bool = False
    #: Sentences on what had to be guessed in reading it.
    doubts: list[str] = field(default_factory=list)
    #: Its rows are the file's columns.
    is_turned: bool = False
    #: Where the file doesn't tell its encoding: some of its words, in each that it might be in.
    spellings: dict[str, str] = field(default_factory=dict)

    def turned(self) -> "Spreadsheet":
        rows: dict[int, Row] = {}
        for number, row in self.rows.items():
            for column, cell in row.items():
                rows.setdefault(column, {})[number] = cell
        return replace(self, rows=dict(sorted(rows.items())), is_turned=not self.is_turned)

    def at(self, row: int, column: int, sentence: str) -> str:
        return at(column, row, sentence) if self.is_turned else at(row, column, sentence)

    def row_name(self, row: int) -> str:
        return _column_name(row) if self.is_turned else _row_name(row)

    def column_name(self, column: int) -> str:
        return _row_name(column) if self.is_turned else _column_name(column)


def at(row: int, column: int, sentence: str) -> str:
    place = {"row": row, "column": letter(column), "sentence": sentence}
    return gettext("Row %(row)d, column %(column)s: %(sentence)s") % place


def letter(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (letter(before) if before else "") + chr(ord("A") + last)


def gather(rows: Iterable[tuple[int, Sequence[str]]]) -> dict[int, Row]:
    """Stops at the first row that is past a limit. Empty rows and columns don't count."""
    found: dict[int, Row] = {}
    columns: set[int] = set()
    size = 0
    for number, cells in rows:
        tidied = ((at, tidy(cell[:2000])) for at, cell in enumerate(cells, start=1) if cell)
        row: Row = {}
        for column, cell in tidied:
            if cell:
                row[column] = cell[:_LONGEST_CELL]
                columns.add(column)
                size += len(row[column]) + 1
            if len(columns) > MAX_COLUMNS:
                words = gettext("The table has more than the limit of %(limit)d columns.")
                raise BadTable(words % {"limit": MAX_COLUMNS})
        if row:
            found[number] = row
        if len(found) > _MAX_ROWS:
            words = gettext("The table has more than the limit of 2,000 rows. Keep only the cast.")
            raise BadTable(words)
        if size > MAX_BYTES:
            raise too_large()
    return found


def too_large() -> BadTable:
    words = gettext("The table is larger than the limit of %(limit)d MB. Keep only the cast.")
    return BadTable(words % {"limit": _MAX_MEGABYTES})


def _row_name(row: int) -> str:
    return gettext("Row %(row)d") % {"row": row}


def _column_name(column: int) -> str:
    return gettext("Column %(column)s") % {"column": letter(column)}
