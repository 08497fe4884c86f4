import csv
import io
import zipfile
from datetime import date

import pytest

from authoring.town.tables.sheets import BadTable
from tests.authoring.town.tables.casts import CAST, ROWS, as_text, as_workbook, cast_of, read

TEXT = as_text()
MARKDOWN = "".join(
    f"| {' | '.join(map(str, row))} |\n" for row in [ROWS[0], ["---"] * 6, *ROWS[1:]]
)


def zipped(**entries):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in entries.items():
            archive.writestr(name, text)
    return file.getvalue()


def ods(rows):
    spaces = (
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("table", "text")
    )
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
    rest = '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1048000">{rest}'
    return zipped(**{"content.xml": f"<table:table {' '.join(spaces)}>{body}</table:table>"})


SAVED = {
    **{f"separator {s!r}": as_text(delimiter=s) for s in ",;\t|: "},
    **{f"line end {end!r}": as_text(lineterminator=end) for end in ("\r\n", "\r", "\r\r\n")},
    **{
        encoding: TEXT.encode(encoding)
        for encoding in (
            *("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
            *("cp1252", "mac_roman", "cp850"),
        )
    },
    "two encodings": TEXT.encode().replace("é".encode(), b"\xe9"),
    "accents apart": TEXT.replace("ë", "e\u0308"),
    "sep line": "sep=;\n" + as_text(delimiter=";"),
    "decimal commas": as_text(delimiter=";").replace(".", ","),
    "all quoted": as_text(quoting=csv.QUOTE_ALL).replace(",", ", "),
    "each row quoted": "".join(f'"{line}"\n' for line in TEXT.splitlines()),
    "quoted line break": TEXT.replace("guinea pig", '"guinea\npig"'),
    "stray spaces": TEXT.replace(",", " \xa0, "),
    "aligned": "".join("".join(f"{cell!s:12}" for cell in row) + "\n" for row in ROWS),
    "from a chat": f"```\n{MARKDOWN}```",
    "xlsx": as_workbook(),
    "xlsx with notes first": as_workbook(Notes=[["Read me"], ["Class", "2b"]], Cast=ROWS),
    "xlsx with a long log": as_workbook(Log=[[n] for n in range(2001)], Cast=ROWS),
    "xlsx, all in column A": as_workbook(Cast=[[line] for line in TEXT.splitlines()]),
    "ods": ods(ROWS),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_is_saved_it_gives_the_same_cast(way):
    assert cast_of(SAVED[way]) == CAST


@pytest.mark.parametrize(
    ("encodings", "names"),
    [
        ("cp1252 mac_roman", "Hélène María Søren Jürgen João"),
        ("cp1252 mac_roman", "Léa Tom Zoé"),
        ("cp1250", "Łukasz Małgosia Paweł"),
        ("cp1250", "Jiří Zdeněk Tomáš"),
        ("cp1254", "Ayşe Çağla Işıl"),
        ("cp1251 koi8_r cp866", "Анна Борис Юля Дмитрий"),
        ("cp1253 iso8859_7", "Μαρία Νίκος Ελένη Γιώργος"),
        ("cp932", "さくら ひろし ゆうた 山田花子"),
    ],
)
def test_an_old_code_page_is_found_from_a_few_names_and_said_to_be_a_guess(encodings, names):
    for encoding in encodings.split():
        reading = read("".join(f"{n};x\n" for n in names.split()).encode(encoding))
        assert list(reading.names.values()) == names.split(), encoding
        assert reading.doubts[0].startswith("Row 1, column A: The file doesn’t say")


def test_a_workbook_gives_merged_cells_to_each_row_and_dates_as_dates():
    rows = [["Class 2b"], ["Name", "Team", "Born"], ["Ada", "owls", date(2020, 2, 1)], ["Bo"]]

    def merge_cells(page):
        page.merge_cells("A1:C1")
        page.merge_cells("B3:B4")

    assert cast_of(as_workbook(merge_cells, Cast=rows)) == {
        "Ada": {"Team": "owls", "Born": "2020-02-01"},
        "Bo": {"Team": "owls", "Born": None},
    }


def test_a_formula_that_was_never_worked_out_is_named():
    reading = read(as_workbook(lambda page: page.cell(3, 5, "=E2+1")))
    assert reading.doubts[0].startswith("Row 3, column E: The formula has no saved result")


REFUSED = {
    "is empty": b" \n,,\n",
    "limit of 5 MB": b"a,b\n" * 2**21,
    "limit of 50 MB": zipped(**{"xl/workbook.xml": b" " * (50 * 2**20 + 1)}),
    "limit of 2,000 rows": b"a,b\n" * 2001,
    "limit of 256 columns": b"a," * 300,
    "old Excel file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "Numbers file": zipped(**{"Index/Document.iwa": ""}),
    "cut off or damaged": as_workbook()[:900],
    "not a table": b"%PDF-1.7",
    "not a table that": b"<html><table>",
    "Row 3, column D: A quotation mark": TEXT.replace("dog", '"dog', 1),
    "Row 2, column D: A quotation mark": TEXT.replace("cat", '"cat'),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(words):
    with pytest.raises(BadTable, match=words):
        read(REFUSED[words])
