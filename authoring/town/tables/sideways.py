"""Tells a table with a column for each child from one with a row for each."""

from dataclasses import replace
from itertools import combinations, dropwhile

from authoring.town.tables import cells
from authoring.town.tables.arithmetic import is_number_heading, is_term
from authoring.town.tables.doll_words import looks_called
from authoring.town.tables.header import find_header, is_caption
from authoring.town.tables.headings import topic_of
from authoring.town.tables.sheets import Spreadsheet
from authoring.town.tables.spelling import folded, plain, word_set

_ABOVE_TRAITS = word_set(
    "trait, traits, feature, features, attribute, attributes, property, characteristic, question,"
    " questions, merkmal, merkmale, eigenschaft, frage, caractéristique, critère, rasgo,"
    " característica"
)


def is_sideways(sheet: Spreadsheet) -> bool:
    """Whether it is the rows that hold one kind of thing each, and not the columns."""
    if len(sheet.rows) == 1:  # "Ada, Bo, Cy"
        return len(next(iter(sheet.rows.values()))) > 2 and not find_header(sheet)
    if len(sheet.rows) > 60:
        return False
    rows = list(without_titles(sheet).rows.values())
    top, *below = rows
    first = min(map(min, rows))
    names = [column for column in top if column != first]
    if len(names) < 2 or not below or any(_is_heading(top[column]) for column in names):
        return False
    if plain(top.get(first, "")) in _ABOVE_TRAITS:
        return True
    if all(cells.number_parts(top[column]) for column in names):
        sides = [row.get(first, "") for row in below]
        if is_number_heading(top.get(first, "")) and any(map(is_term, sides)):
            return True
    across = [[row.get(column, "") for column in names] for row in below]
    down = [list(line) for line in zip(*across, strict=True)]
    if len(names) > 2 and _mixed(down) >= 0.5 and _mixed(across) < _mixed(down) / 3:
        return True
    headings = sum(_is_heading(row.get(first, "")) for row in below)
    # "Hat, scarf, coat" may be a list of words, but then nothing comes twice in a row.
    return headings > max(1, len(below) / 2 - 0.5) and _alike(across) > _alike(down) / 2


def without_titles(sheet: Spreadsheet) -> Spreadsheet:
    """Once turned, a title above the table would be a column."""
    widest = max(map(len, sheet.rows.values()))
    rows = dict(
        dropwhile(lambda row: widest > 1 and is_caption(row[1], widest), sheet.rows.items())
    )
    return replace(sheet, rows=rows)


def _is_heading(cell: str) -> bool:
    return _is_word(cell) and bool(topic_of(cell) or looks_called(cell) or cell.endswith("?"))


def _mixed(lines: list[list[str]]) -> float:
    """The share of them that hold words as well as marks or numbers."""
    return sum(len({_is_word(cell) for cell in line if cell}) > 1 for line in lines) / len(lines)


def _is_word(cell: str) -> bool:
    return cells.kind_of(cell) == "text"


def _alike(lines: list[list[str]]) -> float:
    pairs = [a == b for line in lines for a, b in combinations(map(folded, line[:30]), 2)]
    return sum(pairs) / max(1, len(pairs))
