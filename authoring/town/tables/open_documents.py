"""Reads the sheets of an ODS file, as LibreOffice saves them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

from authoring.town.tables.sheets import MAX_COLUMNS, BadTable, Spreadsheet, gather

_TABLE, _OFFICE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text")
)
_WIDEST = 16_384


def ods_sheets(archive: ZipFile) -> Iterator[Spreadsheet | BadTable]:
    for table in fromstring(archive.read("content.xml")).iter(f"{_TABLE}table"):
        try:
            rows = gather(_rows(table))
        except BadTable as refusal:
            yield refusal
        else:
            yield Spreadsheet(rows, table.get(f"{_TABLE}name", ""), has_decimal_point=True)


def _rows(table: Element) -> Iterator[tuple[int, list[str]]]:
    number = 1
    #: For a column, a merged cell's text and the last row that it covers.
    merged: dict[int, tuple[str, int]] = {}
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        for cell in row:
            text = _text(cell)
            above, until = merged.get(len(cells), ("", 0))
            if text:
                merged[len(cells)] = text, number + _count(cell, "rows-spanned") - 1
            room = _WIDEST - len(cells) if cell is not row[-1] or text else MAX_COLUMNS
            cells += [text or (above if number <= until else "")]
            cells += [text] * min(_count(cell, "columns-repeated") - 1, room)
        repeats = _count(row, "rows-repeated")
        if any(cells):
            yield from ((number + again, cells) for again in range(repeats))
        number += repeats


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", "1")))


def _text(cell: Element) -> str:
    for kind in ("value", "boolean-value", "date-value"):
        if (value := cell.get(f"{_OFFICE}{kind}")) is not None:
            return value
    for gap in (*cell.iter(f"{_TEXT}s"), *cell.iter(f"{_TEXT}line-break")):
        gap.text = " "
    return " ".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))
