"""Tells the children's rows from the titles, notes and totals round them."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext

from authoring.town.tables import cells
from authoring.town.tables.header import is_caption, is_header_like, reads_like_a_note
from authoring.town.tables.headings import is_name_heading, is_total, untagged
from authoring.town.tables.sheets import Row, Spreadsheet
from authoring.town.tables.spelling import folded


@dataclass(frozen=True)
class Body:
    headings: Row
    children: dict[int, Row]
    #: What each of the other rows was taken for.
    left_out: dict[int, str]


def find_body(sheet: Spreadsheet, header: int, kept: Collection[int] = ()) -> Body:
    """`kept` are rows that the editor says are children."""
    headings = dict(sheet.rows.get(header, {}))
    rows = {number: row for number, row in sheet.rows.items() if number > header}
    left_out = _notes(rows, headings)
    left_out |= {number: gettext("above the header") for number in sheet.rows if number < header}
    if header and rows:
        first, *others = rows
        if _continues(headings, rows[first], [rows[number] for number in others]):
            headings = _joined(headings, rows[first])
            left_out[first] = gettext("part of the header")
        above = sheet.rows.get(header - 1, {})
        if len(above) > 1:  # A heading that is two rows high has its words in the upper one.
            headings = dict(sorted((above | headings).items()))
    children = {n: row for n, row in sheet.rows.items() if n not in left_out or n in kept}
    children.pop(header, None)
    return Body(headings, children, left_out)


def _notes(rows: dict[int, Row], headings: Row) -> dict[int, str]:
    found = {}
    repeated = [folded(cell) for cell in headings.values()]
    for number, row in rows.items():
        if [folded(cell) for cell in row.values()] == repeated:
            found[number] = gettext("the header again")
        elif all(map(cells.is_blank, row.values())):
            found[number] = gettext("a line")
    numbers = [number for number in rows if number not in found]
    if not numbers:
        return found
    widest = max(len(rows[number]) for number in numbers)
    lone = [number for number in numbers if len(rows[number]) == 1]
    full = [number for number in numbers if not is_caption(rows[number], widest)] or numbers
    # Where a blank means no, a child may have a name and nothing else.
    is_dense = sum(len(rows[number]) == widest for number in full) > 0.7 * len(full)
    # An exported table has no totals, though it may have a child called Sum.
    last_few = [] if any(untagged(cell)[1] for cell in headings.values()) else numbers[-4:]
    first_columns = {min(rows[number]) for number in full}

    for number in numbers:
        row, first = rows[number], next(iter(rows[number].values()))
        is_outside = not full[0] < number < full[-1]
        if is_total(first) and number in last_few and _only_numbers(list(row.values())[1:]):
            found[number] = gettext("a total")
        elif number in lone and widest > 1:
            is_stray = is_outside and _is_apart(number, full, rows)
            is_title = number < full[0] and is_dense and not headings
            is_aside = min(row) not in first_columns and not is_name_heading(
                headings.get(min(row), "")
            )
            if reads_like_a_note(first) or is_stray or is_title or (is_aside and is_outside):
                found[number] = gettext("a title or a note")
        elif number not in full:
            found[number] = gettext("a title or a note")
    if widest == 1 and not headings and len(numbers) > 3:
        top, second, third = numbers[:3]
        if second - top > 1 and third - second == 1:
            found[top] = gettext("a title or a note")
    last = rows[full[-1]]
    if len(full) > 3 and _only_numbers(last.values()) and _lacks_the_text(last, rows[full[-2]]):
        found[full[-1]] = gettext("a total")
    return found


def _is_apart(number: int, full: list[int], rows: dict[int, Row]) -> bool:
    """An empty row lies between it and the table, which doesn't have one after each child."""
    between = range(number, full[0]) if number < full[0] else range(full[-1], number)
    return any(other not in rows for other in between) and full[-1] - full[0] < 1.8 * (
        len(full) - 1
    )


def _only_numbers(values: Collection[str]) -> bool:
    return all(cells.number_parts(cell) or cells.is_blank(cell) for cell in values)


def _lacks_the_text(row: Row, before: Row) -> bool:
    first = min(before)
    return first not in row and cells.kind_of(before[first]) == "text"


def _continues(headings: Row, row: Row, below: list[Row]) -> bool:
    """A second line of the header, or a line of units, has nothing where the names are."""
    names = next((column for column, cell in headings.items() if is_name_heading(cell)), None)
    if names is None:
        names = min(below[0]) if below else min(row)
    return names not in row and is_header_like(row, below)


def _joined(top: Row, second: Row) -> Row:
    """Under "Hair", "colour" and "style" make two headings. A unit changes none."""
    joined = dict(top)
    for column, cell in second.items():
        group = max((other for other in top if other <= column), default=0)
        if column not in top or (column + 1 in second and column + 1 not in top):
            joined[column] = f"{top.get(group, '')} {cell}".strip()
    return dict(sorted(joined.items()))
