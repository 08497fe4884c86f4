"""Reads a column's cells as a trait of a given kind, and says which cells were in doubt."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from django.utils.translation import gettext

from authoring.town.tables import cells
from authoring.town.tables.doll_words import nearest_colour, value_called
from authoring.town.tables.numbers import read_numbers
from authoring.town.tables.spelling import folded, plain_heading
from games.packs import limits
from games.town.content import TraitValue
from games.town.looks import LOOKS, Look
from games.town.nothing import words_for_nothing
from media.town.dolls import SKINS
from media.town.look_words import value_word

#: What a doll is drawn with, where the table says only "yes".
_FOR_YES: dict[Look, str] = {"hat": "cap", "earrings": "yellow", "trousers": "blue"}


@dataclass(frozen=True)
class Cells:
    """A column. Each child's row has an entry, though it may be empty."""

    heading: str
    by_row: Mapping[int, str]
    has_decimal_point: bool = False
    #: The heading stated its kind, as an exported one does, so no two spellings are one.
    is_exact: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.by_row.values() if not cells.is_blank(cell)]


@dataclass
class Values:
    #: A choice is given by its word.
    by_row: dict[int, TraitValue | None] = field(default_factory=dict)
    doubts: dict[int, str] = field(default_factory=dict)
    #: For a doll's trait, the table's word for each value, or that it says only yes and no.
    words: dict[TraitValue, str] = field(default_factory=dict)
    is_yes_no: bool = False
    #: At the first row of each shade, which of the dolls' colours it is drawn in.
    shades: dict[int, str] = field(default_factory=dict)


def read_values(column: Cells, kind: str) -> Values:
    if look := next((look for look in LOOKS if look == kind), None):
        return _looks(column, look)
    return {"yes_no": _yes_no, "choice": _choices, "skin": _skins}.get(kind, _numbers)(column)


def value_for_yes(look: Look) -> str:
    return _FOR_YES.get(look, "red")


def _yes_no(column: Cells) -> Values:
    known = cells.truths(set(column.by_row.values()), plain_heading(column.heading))
    spells_no = any(known[cell] is False for cell in column.filled)
    read = Values(is_yes_no=True)
    for row, cell in column.by_row.items():
        read.by_row[row] = bool(known.get(cell))
        if cell and known[cell] is None:
            words = gettext("“%(cell)s” is neither yes nor no. It counts as no.")
            read.doubts[row] = words % {"cell": cell}
        elif not cell and spells_no:
            read.doubts[row] = gettext("The cell is empty. It counts as no.")
    return read


def _numbers(column: Cells) -> Values:
    numbers = read_numbers(column.filled, has_decimal_point=column.has_decimal_point)
    read = Values()
    for row, cell in column.by_row.items():
        number = read.by_row[row] = numbers.values.get(cell)
        if number is None and not cells.is_blank(cell):
            words = gettext("“%(cell)s” is not a number that can be used, so it is left empty.")
            read.doubts[row] = words % {"cell": cell}
        elif cell in numbers.unsure:
            words = gettext(
                "“%(cell)s” can be read in two ways, and counts as %(number)s. Write thousands"
                " with no point or comma, and add a 0 to three decimals."
            )
            read.doubts[row] = words % {"cell": cell, "number": number}
    return read


def _skins(column: Cells) -> Values:
    read = _numbers(column)
    for row, number in read.by_row.items():
        if number is not None and number not in range(1, len(SKINS) + 1):
            read.by_row[row] = None
            words = gettext("A skin tone is a number from 1 to %(most)d, so this is left empty.")
            read.doubts[row] = words % {"most": len(SKINS)}
    return read


def _choices(column: Cells) -> Values:
    spelt = _spellings(column)
    held = Counter(spelt[cell].casefold() for cell in column.filled)
    usual = [word for word, count in held.items() if count > 1]
    read = Values()
    for row, cell in column.by_row.items():
        read.by_row[row] = spelt.get(cell, "")[: limits.MAX_NAME].strip() or None
        if column.is_exact or cell not in spelt:
            continue
        word = spelt[cell].casefold()
        if cells.is_unknown(cell):
            read.by_row[row] = None
            read.doubts[row] = gettext("“%(cell)s” says nothing, so it is left empty.") % {
                "cell": cell
            }
        elif len(cell) > limits.MAX_NAME:
            read.doubts[row] = too_long()
        elif held[word] == 1 and (near := get_close_matches(word, usual, 1, cutoff=0.85)):
            words = gettext("“%(cell)s” is a choice of its own. Did you mean “%(other)s”?")
            read.doubts[row] = words % {"cell": cell, "other": near[0]}
    _one_nothing(column, read)
    return read


def _one_nothing(column: Cells, read: Values) -> None:
    """To a hint, "none", "no" and a blank are all the same, so the cast has one of them."""
    said = [str(word) for word in read.by_row.values() if word]
    nothing = words_for_nothing(said, column.heading)
    usual = max(nothing, key=nothing.count, default=None)
    for row, word in read.by_row.items() if usual else ():
        if word != usual and (word is None or word in nothing):
            cell, read.by_row[row] = column.by_row[row], usual
            read.doubts[row] = (
                gettext("“%(cell)s” counts as “%(value)s”.")
                if cell
                else gettext("The cell is empty. It counts as “%(value)s”.")
            ) % {"cell": cell, "value": usual}


def too_long() -> str:
    return gettext("It is cut to the limit of %(limit)d letters.") % {"limit": limits.MAX_NAME}


def _spellings(column: Cells) -> dict[str, str]:
    """For each spelling the one that stands for it: the commonest, or the most like the rest."""
    if column.is_exact:
        return {cell: cell for cell in column.by_row.values() if cell}
    held = Counter(column.filled)
    styles = Counter((cell.islower(), cell.isupper()) for cell in column.filled)

    def key(cell: str) -> str:
        return folded(cell).removesuffix(".0") if cells.number_parts(cell) else folded(cell)

    def rank(cell: str) -> tuple[bool, int, int]:
        return cell.casefold() == key(cell), held[cell], styles[cell.islower(), cell.isupper()]

    best: dict[str, str] = {}
    for cell in sorted(held, key=rank, reverse=True):
        best.setdefault(key(cell), cell)
    return {cell: best[key(cell)] for cell in held}


def _counts_as(cell: str, value: str) -> str:
    return (
        gettext("The dolls have no “%(cell)s”, so it counts as “%(value)s”.")
        if cell
        else gettext("The cell is empty. It counts as “%(value)s”.")
    ) % {"cell": cell, "value": value}


def _looks(column: Cells, look: Look) -> Values:
    lacking, marks = LOOKS[look][0], _yes_no(column)
    if lacking is False:
        return marks
    known = cells.truths(set(column.filled), plain_heading(column.heading))
    says_yes = any(known.values())
    if lacking == "none" and says_yes and None not in known.values():
        marks.by_row = {
            r: value_for_yes(look) if has else "none" for r, has in marks.by_row.items()
        }
        return marks
    spelt, read = _spellings(column), Values()
    for row, cell in column.by_row.items():
        value = value_called(look, cell)
        if lacking == "none" and (cells.is_blank(cell) or known[cell] is False):
            value = "none"
        if value is None and (colour := nearest_colour(look, cell)):
            value = value_called(look, colour)
            if value and value not in read.words:
                read.shades[row] = _counts_as(cell, value_word("coat", colour))
        read.by_row[row] = value or lacking
        if value is None:
            read.doubts[row] = _counts_as(cell, value_word(look, lacking))
        elif cell in spelt:
            first = read.words.setdefault(value, spelt[cell][: limits.MAX_NAME])
            if first != spelt[cell] and value != "none":
                sentence = gettext("On a doll, “%(cell)s” is the same as “%(other)s”.")
                read.doubts[row] = sentence % {"cell": cell, "other": first}
    return read
