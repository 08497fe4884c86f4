"""Settles what each column is taken for: what the editor chose, or else the guess."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext

from authoring.town.tables import cells
from authoring.town.tables.body import Body
from authoring.town.tables.headings import untagged
from authoring.town.tables.roles import NAME_ROLES, ROLES, TRAIT_ROLES, guess_role, names_column
from authoring.town.tables.spelling import folded
from authoring.town.tables.values import Cells, Values, read_values
from games.packs import limits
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

    @property
    def is_trait(self) -> bool:
        return self.role in TRAIT_ROLES or self.role == "name_number"


def find_columns(
    body: Body,
    chosen: Mapping[int, str],
    labels: Mapping[int, str],
    usual: Mapping[str, str],
    *,
    has_decimal_point: bool,
) -> list[Column]:
    """`usual` has the kinds of the town's traits, by their folded names."""
    found, tags = _cells(body, has_decimal_point)
    roles = {n: role for n, role in {**tags, **chosen}.items() if n in found}
    if not any(role in NAME_ROLES for role in roles.values()):
        free = {number: column for number, column in found.items() if number not in roles}
        if names := names_column(free):
            roles[names] = "name"
    has_marks = any(map(_is_marks, found.values()))
    columns: list[Column] = []
    for number, column in found.items():
        if number in roles:
            columns.append(Column(number, column, roles[number]))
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
    return _labelled(_with_numbered_names(_each_look_once(columns), chosen), labels)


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
    # A hat's colour on a child with no hat can't be drawn, but it must not be lost either.
    hats = [c for c in settled if c.role in ("hat", "hat_colour")]
    worn = {tuple(v != "none" for v in read_values(c.cells, c.role).by_row.values()) for c in hats}
    return [
        replace(c, role="choice") if c.role == "hat_colour" and len(worn) > 1 else c
        for c in settled
    ]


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
    if column.role == "name_number":
        return gettext("number")
    look_name = next((str(LOOK_NAMES[look]) for look in LOOKS if look == column.role), "")
    return look_name or gettext("trait %(number)d") % {"number": before + 1}
