"""From a table to its town, as `newpack town` goes, and workbooks to start from."""

import csv
import io

from openpyxl import Workbook

from authoring.cast_table import cast_table
from authoring.town.rewriting import Rewrite
from authoring.town.tables.files import read_file
from authoring.town.tables.merging import merge
from authoring.town.tables.reading import Wishes, read_cast
from games.town.content import Town

ROWS = [
    ["Name", "Hair", "Glasses", "Pet", "Age", "Height"],
    ["Zoë", "brown", "yes", "cat", 7, 1.21],
    ["Björn", "black", "no", "dog", 8, 1.3],
    ["Chloé", "red", "no", "guinea pig", 6, 1.15],
    ["Dev", "blonde", "yes", "cat", 7, 1.25],
    ["Esi", "black", "yes", "dog", 10, 1.4],
]
CAST = {
    name: dict(zip(ROWS[0][1:], [hair, glasses == "yes", *more], strict=True))
    for name, hair, glasses, *more in ROWS[1:]
}


def as_text(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def as_workbook(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in (sheets or {"Cast": ROWS}).items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    if change:
        change(page)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def read(table, town=None, **wishes):
    sheets = read_file(table.encode() if isinstance(table, str) else table)
    return read_cast(sheets, Wishes(**wishes), town)


def imported(table, town=None, replace=True, **wishes):
    edit = Rewrite(town or Town())
    merge(edit, read(table, town, **wishes), replace=replace)
    return edit.now()


def cast_of(table, **wishes):
    return cast_table(imported(table, **wishes))


def column_of(heading, cells, separator="\t"):
    """The values and the doubts of one column beside the names."""
    names = ["Ada", "Bo", "Cy", "Dev", "Esi", "Finn"]
    table = as_text([["name", heading], *zip(names, cells, strict=False)], delimiter=separator)
    return [traits.get(heading) for traits in cast_of(table).values()], read(table).doubts
