"""Reads the sheets of an XLSX workbook."""

import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time
from typing import Any
from zipfile import ZipFile

from django.utils.translation import gettext

from authoring.town.tables import cells
from authoring.town.tables.sheets import BadTable, Row, Spreadsheet, at, gather

_MERGED = re.compile(rb'mergeCell [^>]*?ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_NOT_WORKED_OUT = re.compile(
    rb'<(?:\w+:)?c (?![^>]*t="str")[^>]*?r="([A-Z]{1,3}\d+)"[^>]*>\s*<(?:\w+:)?f\b[^>]*'
    rb"(?:/>|>([^<]*)</(?:\w+:)?f>)\s*(?:<(?:\w+:)?v ?/>|<v></v>)?\s*</(?:\w+:)?c>"
)
_MOST_MERGES = 2_000


def xlsx_sheets(data: bytes, archive: ZipFile) -> Iterator[Spreadsheet | BadTable]:
    """Those that aren't hidden. One that is past a limit is given as its refusal."""
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # About styles and menus that it can't keep.
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for page in book.worksheets:
            if page.sheet_state == "visible":
                try:
                    yield _sheet(page, archive)
                except BadTable as refusal:
                    yield refusal


def _sheet(page: Any, archive: ZipFile) -> Spreadsheet:
    # Reading a row at a time, openpyxl tells neither of merged cells nor of missing results.
    xml = archive.read(page._worksheet_path)
    page.reset_dimensions()  # Some programs state a wrong size.
    values = page.iter_rows(max_row=_last_row(xml), values_only=True)
    rows = gather((n, [_text(value) for value in row]) for n, row in enumerate(values, 1) if row)
    _spread_merged(rows, xml)
    return _with_formulas(Spreadsheet(rows, page.title, has_decimal_point=True), xml)


def _last_row(xml: bytes) -> int | None:
    """A sheet may go on for a million rows that have a colour and nothing else."""
    last_value = max(xml.rfind(b"</v>"), xml.rfind(b"</is>"))
    start = xml.rfind(b"<row ", 0, max(last_value, 0))
    found = re.match(rb'<row [^>]*?\br="(\d{1,7})"', xml[start : start + 300])
    return int(found[1]) if found else None


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    # Excel writes a line break in a cell so, and openpyxl leaves it.
    return "" if value is None else re.sub("_x000[9AD]_", " ", str(value))


def _spread_merged(rows: dict[int, Row], xml: bytes) -> None:
    """A merged cell counts for each of its rows. Across, it is mostly a title, so only marks do."""
    from openpyxl.utils import range_boundaries

    used = {column for row in rows.values() for column in row}
    for found in _MERGED.findall(xml)[:_MOST_MERGES]:
        left, top, right, bottom = (side or 0 for side in range_boundaries(found.decode()))
        if cell := rows.get(top, {}).get(left):
            last = left if cells.kind_of(cell) == "text" else right
            spread = {column: cell for column in used if left <= column <= last}
            for number in (number for number in rows if top <= number <= bottom):
                rows[number] = dict(sorted((rows[number] | spread).items()))


def _with_formulas(sheet: Spreadsheet, xml: bytes) -> Spreadsheet:
    """A program that writes formulas without working them out leaves nothing to read."""
    from openpyxl.utils import coordinate_to_tuple

    doubts: list[str] = []
    for found in _NOT_WORKED_OUT.finditer(xml) if re.search(rb"[<:]f[ >]", xml) else ():
        row, column = coordinate_to_tuple(found[1].decode())
        if found[2] in (b"TRUE()", b"FALSE()") and row in sheet.rows:
            sheet.rows[row] = dict(
                sorted({**sheet.rows[row], column: found[2][:-2].decode()}.items())
            )
        elif len(doubts) < 3:
            words = gettext(
                "The formula has no saved result, so the cell counts as empty. Open the file in"
                " your spreadsheet program and save it again."
            )
            doubts.append(at(row, column, words))
    return replace(sheet, doubts=doubts)
