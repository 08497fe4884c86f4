"""Opens a table by what its file holds, whatever the file is called."""

import io
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from zipfile import ZipFile

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.town.tables import sheets
from authoring.town.tables.decoding import decode, spellings
from authoring.town.tables.delimited import split
from authoring.town.tables.open_documents import ods_sheets
from authoring.town.tables.sheets import BadTable, Spreadsheet
from authoring.town.tables.workbooks import xlsx_sheets

_MOST_SHEETS = 30
_OLD_EXCEL = _(
    "This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV with no"
    " password, or copy its cells and paste them."
)
_NUMBERS = _(
    "This is a Numbers file. In Numbers, choose File, Export To, Excel, or copy its cells and"
    " paste them."
)
_NO_TABLE = _(
    "This file is not a table that can be read. Save it as .xlsx or CSV, or copy its cells and"
    " paste them."
)
_DAMAGED = _("This file is cut off or damaged. Save it again as .xlsx or CSV.")
_EMPTY = _("The table is empty. It needs a row for each child.")
_OTHER_FILES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"{\\rtf")
_MARKUP = re.compile(r'\s*(<(\?xml|!doctype|html|table|meta)|\[\s*[{\[]|\{\s*")', re.IGNORECASE)


def read_file(data: bytes, encoding: str = "") -> list[Spreadsheet]:
    """The sheets that hold something. `encoding` is one of their `spellings`. Raises `BadTable`."""
    if len(data) > sheets.MAX_BYTES:
        raise sheets.too_large()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadTable(_OLD_EXCEL)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _usable(_unzipped(data))
    if data.startswith(_OTHER_FILES):
        raise BadTable(_NO_TABLE)
    text, is_guessed = decode(data)
    offered = spellings(data) if is_guessed else {}
    if encoding and encoding in offered:
        text, is_guessed = data.decode(encoding, "replace"), False
    if not text.strip(' \t\r\n,;"'):
        raise BadTable(_EMPTY)
    start = text[:4000]
    if _MARKUP.match(start) or len(re.findall("[\x01-\x08\x0e-\x19]", start)) > len(start) / 50:
        raise BadTable(_NO_TABLE)
    [sheet] = _usable([split(text)])
    return [replace(_with_word_on_letters(sheet, is_guessed), spellings=offered)]


def _unzipped(data: bytes) -> list[Spreadsheet | BadTable]:
    try:
        archive = ZipFile(io.BytesIO(data))
        names = archive.namelist()
        if sum(entry.file_size for entry in archive.infolist()) > sheets.MAX_UNPACKED_BYTES:
            words = gettext("Unpacked, the table is larger than the limit of %(limit)d MB.")
            raise BadTable(words % {"limit": sheets.MAX_UNPACKED_MEGABYTES})
        if "content.xml" in names:
            return list(islice(ods_sheets(archive), _MOST_SHEETS))
        if any(re.fullmatch(r"xl/workbook\d*\.xml", name) for name in names):
            return list(islice(xlsx_sheets(data, archive), _MOST_SHEETS))
    except (BadTable, MemoryError):
        raise
    except Exception as error:  # The zip, XML and workbook readers each have errors of their own.
        raise BadTable(_DAMAGED) from error
    is_numbers = any(name.endswith((".iwa", "Index.zip")) for name in names)
    raise BadTable(_NUMBERS if is_numbers else _NO_TABLE)


def _usable(read: Iterable[Spreadsheet | BadTable]) -> list[Spreadsheet]:
    found, refusals, size = [], [], 0
    for sheet in read:
        if isinstance(sheet, BadTable):
            refusals.append(sheet)
        elif sheet.rows:
            found.append(_split_again(sheet))
            size += sum(len(cell) + 1 for row in sheet.rows.values() for cell in row.values())
    if size > sheets.MAX_BYTES:
        raise sheets.too_large()
    if refusals:  # A page of notes must not be taken for the cast in its place.
        doubt = gettext("Another sheet was left out. %(cause)s") % {"cause": refusals[0]}
        wide = (sheet for sheet in found if sum(len(row) > 1 for row in sheet.rows.values()) > 2)
        found = [replace(sheet, doubts=[*sheet.doubts, doubt]) for sheet in wide]
    if not found:
        raise refusals[0] if refusals else BadTable(_EMPTY)
    return found


def _split_again(sheet: Spreadsheet) -> Spreadsheet:
    """A spreadsheet that expected another separator has put each whole row into one cell."""
    if any(len(row) > 1 for row in sheet.rows.values()):
        return sheet
    lines = {number: "".join(row.values()) for number, row in sheet.rows.items()}
    if sum(len(re.findall("[,;]", line)) > 1 for line in lines.values()) < 0.8 * len(lines):
        return sheet
    again = split("\n".join(lines.get(number, "") for number in range(1, max(lines) + 1)))
    return replace(again, name=sheet.name) if again.rows else sheet


def _with_word_on_letters(sheet: Spreadsheet, is_guessed: bool) -> Spreadsheet:
    if is_guessed:
        words = gettext(
            "The file doesn’t say which alphabet it is in. If “%(cell)s” looks wrong, choose"
            " another spelling in the studio, or save the table as .xlsx."
        )
    else:
        words = gettext("“%(cell)s” has a damaged letter. Save the table as .xlsx or as CSV UTF-8.")
    odd = re.compile(r"[^\0-\x7f]" if is_guessed else "\ufffd|Ã[\xa0-\xbf]")
    for number, row in sheet.rows.items():
        for column, cell in row.items():
            if odd.search(cell):
                return replace(sheet, doubts=[sheet.at(number, column, words % {"cell": cell})])
    return sheet
