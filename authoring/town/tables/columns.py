"""Settles what each column is taken for: what the editor chose, or else the guess."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext

from authoring.town.tables import cells
from authoring.town.tables.arithmetic import counts_in_words
from authoring.town.tables.body import Body
from authoring.town.tables.doll_words import is_bald
from authoring.town.tables.headings import is_name_heading, untagged
from authoring.town.tables.own_numbers import own_number
from authoring.town.tables.roles import NAME_ROLES, ROLES, TRAIT_ROLES, guess_role, names_column
from authoring.town.tables.spelling import folded
from authoring.town.tables.values import Cells, Values, read_values
from games.packs import limits
from games.town.content import TraitValue
from games.town.looks import LOOKS
from media.town.look_words import LOOK_NAMES


@dataclass(frozen=True)
class Column:
    number: int
    cells: Cells
    role: str
    reason: str = ""
    #: The name of its trait.
    label: str = ""
    values: Values = field(default_factory=Values)
    #: A few cells under no heading, which may have slipped out of their columns.
    is_stray: bool = False
    #: It holds the number that each child is, in a lesson on numbers.
    is_own_number: bool = False

    @property
    def is_trait(self) -> bool:
        return self.role in TRAIT_ROLES or self.role == "name_number"


def find_columns(
    body: Body,
    chosen: Mapping[int, str],
    labels: Mapping[int, str],
    usual: Mapping[str, str],
    names: int | None,
    *,
    has_decimal_point: bool,
) -> list[Column]:
    """`usual` has the kinds of the town's traits, by their folded names."""
    found, tags = _cells(body, has_decimal_point)
    roles = {n: role for n, role in {**tags, **chosen}.items() if n in found}
    if not any(role in NAME_ROLES for role in roles.values()):
        free = {number: column for number, column in found.items() if number not in roles}
        if names := names or _names_among(free, has_header=bool(body.headings)):
            roles[names] = "name"
    names = next((number for number, role in roles.items() if role in NAME_ROLES), None)
    in_use = {number: column for number, column in found.items() if roles.get(number) != "ignore"}
    own = own_number(in_use, names, has_header=bool(body.headings))
    if own and own not in chosen and own not in tags:
        roles[own] = "name_number" if own == names else "number"
    has_marks = any(map(_is_marks, found.values()))
    columns: list[Column] = []
    for number, column in found.items():
        if number in roles:
            columns.append(Column(number, column, roles[number], is_own_number=number == own))
        elif has_marks and column.heading and not any(column.by_row.values()):
            # Where a blank means no, an empty column is a trait that nobody has.
            nobody = replace(column, by_row=dict.fromkeys(column.by_row, "no"))
            columns.append(replace(_guessed(number, nobody, columns, usual), cells=column))
        elif body.headings and not column.heading and 2 * len(column.filled) < len(body.children):
            columns.append(
                Column(number, column, "ignore", gettext("it has no heading"), is_stray=True)
            )
        else:
            columns.append(_guessed(number, column, columns, usual))
    return _labelled(_with_numbered_names(_drawable(_each_look_once(columns)), chosen), labels)


def _names_among(columns: Mapping[int, Cells], has_header: bool) -> int | None:
    """A lesson's numbers are its names, unless it has "one, two, three" or says otherwise."""
    names = names_column(columns)
    if names and (is_name_heading(columns[names].heading) or counts_in_words(columns[names])):
        return names
    return own_number(columns, names, has_header) or names


def _cells(body: Body, has_decimal_point: bool) -> tuple[dict[int, Cells], dict[int, str]]:
    are_capitals = all(heading == heading.upper() for heading in body.headings.values())
    found, tags = {}, {}
    for number in sorted({*body.headings, *(n for row in body.children.values() for n in row)}):
        heading = body.headings.get(number, "")
        bare, tag = untagged(heading)
        if tag in ROLES:
            heading, tags[number] = bare, tag
        elif are_capitals:  # The radio would shout it, or spell it out.
            heading = heading.capitalize()
        by_row = {at: row.get(number, "") for at, row in body.children.items()}
        found[number] = Cells(heading, by_row, has_decimal_point, is_exact=number in tags)
    return found, tags


def _is_marks(column: Cells) -> bool:
    spellings = set(column.by_row.values())
    return "" in spellings and len(spellings) > 1 and all(map(cells.truth, spellings - {""}))


def _guessed(number: int, column: Cells, before: list[Column], usual: Mapping[str, str]) -> Column:
    for other in before:
        is_same = (other.cells.heading, other.cells.by_row) == (column.heading, column.by_row)
        if is_same and (column.heading or other.role in NAME_ROLES):
            return Column(number, column, "ignore", gettext("it repeats another column"))
    guess = guess_role(column, is_first=not before, usual=usual.get(folded(column.heading), ""))
    return Column(number, column, guess.role, guess.reason)


def _each_look_once(columns: list[Column]) -> list[Column]:
    """A doll has one hat, and a child one name. A second column of them is an ordinary trait."""
    settled: list[Column] = []
    for column in columns:
        taken = {other.role for other in settled}
        if column.role in NAME_ROLES and taken & set(NAME_ROLES):
            column = replace(column, role="ignore", reason=gettext("it holds further names"))
        elif column.role in taken and column.role in (*LOOKS, "skin"):
            is_yes_no = read_values(column.cells, column.role).is_yes_no
            column = replace(column, role="yes_no" if is_yes_no else "choice")
        settled.append(column)
    return settled


def _drawable(columns: list[Column]) -> list[Column]:
    """The colour of no hat, or the bun of a bald child, can't be drawn. It must not be lost."""

    def rows_with(role: str, value: TraitValue, among: list[Column] = columns) -> set[int]:
        read = (read_values(c.cells, role) for c in among if c.role == role)
        return {row for values in read for row, has in values.by_row.items() if has == value}

    under_bald = [column for column in columns if is_bald(column.cells.heading)]
    bald = rows_with("hair_colour", "hairless") | rows_with("yes_no", True, under_bald)
    has_hats = any(column.role == "hat" for column in columns)
    clashes = {
        "hat_colour": has_hats and rows_with("hat", "none") != rows_with("hat_colour", "none"),
        "hair_style": not bald <= rows_with("hair_style", "bald"),
    }
    return [replace(c, role="choice") if clashes.get(c.role) else c for c in columns]


def _with_numbered_names(columns: list[Column], chosen: Mapping[int, str]) -> list[Column]:
    """In a list of numbers and nothing else, the hints are about the numbers."""
    if any(column.is_trait for column in columns):
        return columns
    return [
        replace(column, role="name_number")
        if column.role == "name"
        and chosen.get(column.number) != "name"
        and all(map(cells.number_parts, column.cells.filled))
        else column
        for column in columns
    ]


def _labelled(columns: list[Column], labels: Mapping[int, str]) -> list[Column]:
    taken: set[str] = set()
    labelled = []
    for column in columns:
        if column.is_trait:
            wanted = labels.get(column.number) or column.cells.heading or _stock(column, len(taken))
            label, count = wanted[: limits.MAX_NAME].strip(), 1
            while folded(label) in taken:
                count += 1
                label = f"{wanted[: limits.MAX_NAME - 6]} ({count})"
            taken.add(folded(label))
            column = replace(column, label=label)
        if column.is_trait or column.role == "skin":
            column = replace(column, values=read_values(column.cells, column.role))
        labelled.append(column)
    return labelled


def _stock(column: Column, before: int) -> str:
    if column.role == "name_number" or column.is_own_number:
        return gettext("number")
    look_name = next((str(LOOK_NAMES[look]) for look in LOOKS if look == column.role), "")
    return look_name or gettext("trait %(number)d") % {"number": before + 1}
