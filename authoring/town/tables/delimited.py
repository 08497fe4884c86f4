"""Splits text into cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from django.utils.translation import gettext

from authoring.town.tables import cells
from authoring.town.tables.headings import is_name_heading
from authoring.town.tables.sheets import MAX_BYTES, BadTable, Spreadsheet, at, gather

#: The likeliest first. The last few are taken only if nearly every row has the same number.
_USUAL, _UNUSUAL = "\t;|,", ":~^\x1f，、 "
_SAMPLE_ROWS, _SAMPLE_LETTERS = 250, 200_000
# Markdown's, as in a table that is copied from a chat.
_FENCE_OR_RULE = re.compile(
    r"^ *+(```\w*+ *+|(?=[^\n|]*+\|)(?=[^\n-]*+---)[ |:+-]++)$", re.MULTILINE
)
# Excel's ="007", quotes that the csv module doesn't know, and the mark that keeps a formula text.
_WRAPPED = re.compile(r"""="(.*)"|'(.+)'|“(.*)”|'('*[=+@-].*)""", re.DOTALL)
_END = "\ufffe"

csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES + 2))


def split(text: str) -> Spreadsheet:
    text = re.sub(r"\r\r?\n|[\r\x85\u2028]", "\n", text.replace("\0", "").removeprefix("\ufeff"))
    if stated := re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text, re.IGNORECASE):
        separator, text = stated[1], text[stated.end() :]
    else:
        text = _FENCE_OR_RULE.sub("", text) if "```" in text or "---" in text else text
        separator = _separator(text[:_SAMPLE_LETTERS])
    if separator == " " and re.search(r"\S {2,}\S", text):
        separator, text = "\t", re.sub(r"(?<=\S) {2,}", "\t", text)
    rows = gather(_whole_rows(text, separator))
    if rows and _lacks_first_heading(_sample(text[:_SAMPLE_LETTERS], separator)):
        top = min(rows)
        rows[top] = {column + 1: cell for column, cell in rows[top].items()}
    return Spreadsheet(rows, has_decimal_point=separator == ",")


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _whole_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    widest = 0
    for number, row in enumerate(_rows(f"{text}\n{_END}", separator), start=1):
        if not any(row):
            continue
        for column, cell in enumerate(row, start=1):
            holds_a_row = "\n" in cell and widest > 2 and cell.count(separator) >= widest
            if holds_a_row or cell.endswith(f"\n{_END}"):
                words = gettext("A quotation mark opens here and isn’t closed. Take it out.")
                raise BadTable(at(number, column, words))
        widest = max(widest, len(row))
        yield number, [_unwrapped(cell.strip()) for cell in row]


def _lacks_first_heading(rows: list[list[str]]) -> bool:
    """R writes nothing above the names, not even a separator."""
    top, *others = rows or [[]]
    if len(top) < 2 or len(others) < 3 or any(len(row) != len(top) + 1 for row in others):
        return False
    held = {cell for row in others for cell in row}
    is_header = all(cells.kind_of(cell) == "text" and cell not in held for cell in top)
    return is_header and not any(map(is_name_heading, top)) and all(row[-1] for row in others)


def _unwrapped(cell: str) -> str:
    found = _WRAPPED.fullmatch(cell)
    return found[found.lastindex or 0] if found else cell


def _separator(text: str) -> str:
    """One that is in no text, if the table has a single column."""
    samples = {each: _sample(text, each) for each in _USUAL + _UNUSUAL if each in text}
    fits = {each: _fit(samples[each]) for each in _USUAL if each in samples}
    if "," in fits and _are_decimal_commas(text, samples[","], len(fits) == 1):
        del fits[","]
    best = max(fits, key=lambda each: fits[each], default="")
    if best and fits[best] > 0.8:
        return best
    if _is_regular(_sample(re.sub(r"(?<=\S) {2,}", "\t", text), "\t"), 2):
        return " "
    regular = (each for each in _UNUSUAL if _is_regular(samples.get(each, []), 3))
    return next(regular, "\x1f")


def _sample(text: str, separator: str) -> list[list[str]]:
    rows = (row for row in _rows(text, separator) if "".join(row).strip())
    return list(islice(rows, _SAMPLE_ROWS))


def _fit(rows: list[list[str]]) -> float:
    """Most for a separator that is in every row, equally often. A title above doesn't count."""
    widths = [len(row) for row in rows]
    split_up = [width for width in widths if width > 1]
    if len(split_up) < min(2, len(rows)) or not split_up:
        return 0
    width, count = Counter(split_up).most_common(1)[0]
    body = len(widths) - min(widths.index(split_up[0]), len(split_up))
    return (len(split_up) + count / 2) / body + min(width, 12) / 30 - 0.07


def _are_decimal_commas(text: str, rows: list[list[str]], is_alone: bool) -> bool:
    if re.search(r"(?<!\d),|,(?!\d)", text):
        return False
    return not is_alone or (len(rows[0]) == 1 and max(map(len, rows)) <= 2)


def _is_regular(rows: list[list[str]], fewest: int) -> bool:
    """Two words to a row are a name and a surname, unless one is a number, a yes or a no."""
    if len(rows) < 2:
        return False
    width, count = Counter(map(len, rows)).most_common(1)[0]
    if width < 2 or count < max(2, 0.8 * len(rows)):
        return False
    full = [row for row in rows if len(row) == width]
    return width >= fewest or all(cells.kind_of(row[1]) != "text" for row in full[1:])
