"""Writes a town's cast as a table that reads back as the same cast."""

import io

from django.utils.translation import gettext, override

from authoring.cast_table import written_value
from authoring.town.names import child_name, trait_name
from authoring.town.tables.headings import untagged
from authoring.town.tables.reading import Reading, Wishes, read_cast
from authoring.town.tables.sheets import Spreadsheet, gather
from games.town.content import Town, TraitValue
from media import spreadsheets
from media.languages import product_language
from media.spreadsheets import Cell


def as_csv(town: Town) -> bytes:
    return spreadsheets.as_csv(_table(town))


def as_xlsx(town: Town) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    page, rows = book.worksheets[0], _table(town)
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            cell = page.cell(number, column, None if value == "" else value)
            if value and isinstance(value, str):
                cell.data_type = "s"  # Or "=1+1" would be a formula.
                cell.quotePrefix = bool(spreadsheets.FORMULA.match(value))
            if number == 1:
                cell.font = Font(bold=True)
    for column, values in enumerate(zip(*rows, strict=True), start=1):
        width = max(len(str(value)) for value in values)
        page.column_dimensions[get_column_letter(column)].width = min(width, 40) + 3
    page.freeze_panes = "B2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _table(town: Town) -> list[list[Cell]]:
    with override(product_language(town.language)):
        headings = [gettext("name"), *map(trait_name, town.traits), gettext("skin tone")]
        rows: list[list[Cell]] = [
            [
                child_name(town, child.id),
                *(_cell(written_value(town, child, trait)) for trait in town.traits),
                child.skin + 1,
            ]
            for child in town.children
        ]
    roles = ["name", *(trait.look or trait.kind for trait in town.traits), "skin"]
    tagged = [f"{heading} [{role}]" for heading, role in zip(headings, roles, strict=True)]
    # A heading says its kind only where the guess would be another.
    exact, guessed = _read(tagged, rows), _read(headings, rows)
    for index, (wanted, found) in enumerate(zip(exact.columns, guessed.columns, strict=True)):
        is_same = (wanted.role, wanted.values.by_row) == (found.role, found.values.by_row)
        is_same &= index > 0 or exact.names == guessed.names
        if not is_same or untagged(headings[index])[1]:
            headings[index] = tagged[index]
    return [list(headings), *rows]


def _read(headings: list[str], rows: list[list[Cell]]) -> Reading:
    cells = gather(enumerate([headings, *([str(cell) for cell in row] for row in rows)], start=1))
    wishes = Wishes(is_turned=False, header=1, kept_rows=cells.keys())
    return read_cast([Spreadsheet(cells, has_decimal_point=True)], wishes)


def _cell(value: TraitValue | None) -> Cell:
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    return "" if value is None else value
