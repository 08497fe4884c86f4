"""Finds the row that names the columns, if there is one."""

from collections import Counter
from collections.abc import Collection
from itertools import islice

from authoring.town.tables import cells
from authoring.town.tables.doll_words import looks_called
from authoring.town.tables.headings import is_name_heading, topic_of, untagged
from authoring.town.tables.sheets import Row, Spreadsheet
from authoring.town.tables.spelling import folded

#: How far down a header may be.
FIRST_ROWS = 30
_ROWS_COMPARED = 40
_SURE = 2.9


def find_header(sheet: Spreadsheet, known: Collection[str] = ()) -> int:
    """Its number, or 0. `known` are words that the editor says are in it."""
    rows = list(islice(sheet.rows.items(), FIRST_ROWS + _ROWS_COMPARED))
    widest = max(len(row) for _, row in rows)
    best, best_score = 0, 0.9
    for index, (number, row) in enumerate(rows[:FIRST_ROWS]):
        below = [other for _, other in rows[index + 1 :]]
        if is_caption(row, widest):
            continue
        for_it, against = _votes(row, below, {folded(word) for word in known})
        if for_it - against > best_score:
            best, best_score = number, for_it - against
        elif against > for_it and (best or 2 * len(row) > widest):
            break  # The children have begun.
        elif len(row) == widest:
            # They may have. In a list of words, "hat, chapeau" is no header.
            best_score = max(best_score, _SURE)
    return best


def is_caption(row: Row, widest: int) -> bool:
    """A title, or a line such as "Class: 2b"."""
    first = next(iter(row.values()))
    if len(row) == 1:
        return widest > 1 or reads_like_a_note(first)
    is_labelled = first.endswith(":") or first.startswith("# ")
    return is_labelled and len(row) < widest


def reads_like_a_note(cell: str) -> bool:
    words = len(cell.split())
    return words > 4 or ":" in cell or cell[0] in "#*(" or (words > 2 and cell[-1] in ".!?")


def is_header_like(row: Row, below: list[Row]) -> bool:
    for_it, against = _votes(row, below, set())
    return for_it >= against


def has_names_heading(sheet: Spreadsheet) -> bool:
    return any(map(is_name_heading, sheet.rows.get(find_header(sheet), {}).values()))


def _votes(row: Row, below: list[Row], known: set[str]) -> tuple[float, float]:
    """A heading is unlike the cells under it. A child's cell is like them."""
    for_it = against = 0.0
    # A header may come again, as on each printed page.
    repeats = below.count(row)
    for column, cell in row.items():
        under = [other[column] for other in below[:_ROWS_COMPARED] if column in other]
        held = Counter(map(folded, under))
        kinds = Counter(map(cells.kind_of, under))
        kind, topic = cells.kind_of(cell), topic_of(cell)
        comes_again = held[folded(cell)] > repeats
        if folded(cell) in known or untagged(cell)[1]:
            for_it += 5
        elif kind != "text" and not (topic == "id" and kinds["yes_no"] == 0):
            against += 1.5 if kinds[kind] or not under else 0.5
        elif comes_again:
            against += 1
        elif topic in ("first_name", "name"):
            for_it += 3 + len(row)  # Enough to outweigh headings that are numbers.
        elif topic or looks_called(cell):
            # "Hat" may as well be one of a list of words.
            for_it += 1 if len(row) > 1 or 2 * kinds["text"] < len(under) else 0.5
        elif under and kinds["text"] <= len(under) / 3:
            for_it += 1
        elif len(under) > 3 and min(held.values()) > 1:
            for_it += 0.5
        elif len(under) > 3 and 2 * len(held) <= len(under):
            for_it += 0.3
    return for_it, against
