"""`newpack town`: a town for the cast in a table."""

import re
from argparse import ArgumentParser
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext, ngettext

from authoring.plugin import CannotEdit
from authoring.town.operations.board import with_a_town
from authoring.town.rewriting import Rewrite
from authoring.town.tables import report
from authoring.town.tables.files import read_file
from authoring.town.tables.merging import merge
from authoring.town.tables.reading import Reading, Wishes, read_cast
from authoring.town.tables.sheets import MAX_BYTES, BadTable, Spreadsheet, letter
from authoring.town.tables.spelling import folded, tidy
from games.packs.files import PackFile
from games.town.content import Town
from media.languages import editors_language


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = gettext(
        "Make a Lost Pets town for the cast in a table. C is a column’s heading, letter or number."
    )
    add = parser.add_argument
    add("--cast", metavar="TABLE", required=True, help=gettext("a CSV, TSV, XLSX or ODS file"))
    add("--name-column", metavar="C", help=gettext("the column with the names"))
    add("--ignore", metavar="C", action="append", default=[], help=gettext("a column to leave out"))
    add("--header", metavar="ROW", type=int, help=gettext("the header’s row, or 0 for none"))
    add("--sheet", metavar="NAME", help=gettext("the sheet with the cast"))
    add("--no-board", action="store_true", help=gettext("just a riddle, with no houses"))


def make(options: Mapping[str, Any], tell: Callable[[str], None]) -> PackFile:
    path = Path(options["cast"])
    if Path(options["output"]).resolve() == path.resolve():
        words = gettext("%(path)s is the table. Choose another name for the pack.")
        raise CommandError(words % {"path": path})
    try:
        with path.open("rb") as file:
            sheets = read_file(file.read(MAX_BYTES + 1))
        reading = _as_asked(sheets, options)
        town = _town_for(reading, has_board=not options["no_board"])
    except OSError as error:
        words = gettext("%(path)s can’t be read: %(cause)s.")
        raise CommandError(words % {"path": path, "cause": error.strerror}) from None
    except (BadTable, CannotEdit) as refusal:
        raise CommandError(f"{path}: {refusal}") from None
    if len(sheets) > 1:
        words = gettext("The cast is taken from the sheet “%(name)s”. --sheet takes another.")
        tell(words % {"name": reading.sheet.name})
    for line in report.lines(reading):
        tell(line)
    count = len(town.children)
    tell(
        ngettext("It has %(count)d child.", "It has %(count)d children.", count) % {"count": count}
    )
    no_pictures: dict[str, bytes] = {}
    return PackFile(town, no_pictures.__getitem__)


def _town_for(reading: Reading, *, has_board: bool = True) -> Town:
    edit = Rewrite(Town(language=editors_language(), has_board=has_board))
    merge(edit, reading, replace=True)
    return with_a_town(edit.now()) if has_board else edit.now()


def _as_asked(sheets: Sequence[Spreadsheet], options: Mapping[str, Any]) -> Reading:
    asked = dict.fromkeys(options["ignore"], "ignore")
    if options["name_column"] is not None:
        asked[options["name_column"]] = "name"
    wishes = Wishes(
        sheet=_sheet_called(sheets, options["sheet"]),
        header=options["header"],
        headings=[text for text in asked if not re.fullmatch(r"[A-Za-z]|\d+", text)],
    )
    reading = read_cast(sheets, wishes)
    if wishes.header and wishes.header not in reading.sheet.rows:
        raise BadTable(
            gettext("Row %(row)d is empty, so it is no header.") % {"row": wishes.header}
        )
    if not asked or not reading.columns:
        return reading
    roles = {n: role for text, role in asked.items() for n in _columns_called(reading, text)}
    names = next((number for number, role in roles.items() if role == "name"), None)
    ignored = {number: role for number, role in roles.items() if role != "name"}
    return read_cast(sheets, replace(wishes, roles=ignored, names=names))


def _sheet_called(sheets: Sequence[Spreadsheet], name: str | None) -> int | None:
    names = [folded(sheet.name) for sheet in sheets]
    if name is not None and folded(name) not in names:
        words = gettext("There is no sheet “%(name)s” with cells in it. There are: %(sheets)s.")
        raise BadTable(words % {"name": name, "sheets": ", ".join(s.name for s in sheets)})
    return None if name is None else names.index(folded(name))


def _columns_called(reading: Reading, text: str) -> list[int]:
    wanted, columns = folded(tidy(text)), reading.columns
    found = [c.number for c in columns if wanted in (folded(c.cells.heading), folded(c.label))]
    found = found or [
        c.number for c in columns if wanted in (str(c.number), letter(c.number).lower())
    ]
    if not found or not wanted:
        listed = ", ".join(f"{letter(c.number)} {c.cells.heading}".strip() for c in columns)
        words = gettext("There is no column “%(name)s”. There are: %(columns)s.")
        raise BadTable(words % {"name": text, "columns": listed})
    return found
