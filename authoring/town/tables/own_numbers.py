"""Finds the column that holds the number which each child is, in a lesson on numbers."""

from collections.abc import Collection, Mapping

from authoring.town.tables import cells
from authoring.town.tables.arithmetic import is_about_numbers, is_number_heading
from authoring.town.tables.doll_words import looks_called
from authoring.town.tables.headings import is_name_heading, topic_of
from authoring.town.tables.values import Cells


def own_number(columns: Mapping[int, Cells], names: int | None, has_header: bool) -> int | None:
    """An id is no such number, though it leaves twins."""
    numbers = [number for number, column in columns.items() if _are_different_numbers(column)]
    headed = [number for number in numbers if is_number_heading(columns[number].heading)]
    others = [column for number, column in columns.items() if number != names]
    if is_about_numbers(columns.values()):
        # "n" may be the number, and so may a column with no header. "Id" and "index" never are.
        bare = [
            number
            for number in numbers
            if columns[number].heading.casefold() in ("n", "x") or not has_header
        ]
        named = [n for n in numbers if n == names and not _is_id(columns[n], has_header)]
        return next(iter(headed + named + bare), None)
    if names is None or names not in numbers or _are_people(others):
        return None
    heading = columns[names].heading
    is_plain = names in headed or is_name_heading(heading) or not has_header
    return next(iter(headed), names) if is_plain else None


def _are_different_numbers(column: Cells) -> bool:
    filled = column.filled
    is_full = len(set(filled)) > 0.8 * len(column.by_row)
    return is_full and all(map(cells.number_parts, filled))


def _is_id(column: Cells, has_header: bool) -> bool:
    return topic_of(column.heading) == "id" or (has_header and not column.heading)


def _are_people(columns: Collection[Cells]) -> bool:
    return any(looks_called(c.heading) or topic_of(c.heading) in ("sex", "skin") for c in columns)
