"""From the sheets of a file to a cast, with all that was guessed on the way."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext, ngettext

from authoring.town.tables import cells
from authoring.town.tables.body import Body, find_body
from authoring.town.tables.columns import Column, find_columns
from authoring.town.tables.doll_words import looks_called
from authoring.town.tables.header import find_header, has_names_heading
from authoring.town.tables.headings import topic_of
from authoring.town.tables.roles import NAME_ROLES
from authoring.town.tables.sheets import Spreadsheet
from authoring.town.tables.sideways import is_sideways, without_titles
from authoring.town.tables.spelling import folded
from authoring.town.tables.undrawn import why_not_drawn
from authoring.town.tables.values import too_long
from games.packs import limits
from games.town.content import Town
from media.town.words import trait_name

_DOUBTS_A_COLUMN = 5


@dataclass(frozen=True)
class Wishes:
    """What the editor has said about a table. Whatever she hasn't is guessed."""

    sheet: int | None = None
    is_turned: bool | None = None
    #: The header's row, or 0 for none.
    header: int | None = None
    #: Words that are known to be in the header.
    headings: Collection[str] = ()
    roles: Mapping[int, str] = field(default_factory=dict)
    labels: Mapping[int, str] = field(default_factory=dict)
    kept_rows: Collection[int] = ()
    #: The column with the names, where it is left open whether they are numbers for hints.
    names: int | None = None


@dataclass(frozen=True)
class Reading:
    sheet_number: int
    sheet: Spreadsheet
    header: int
    body: Body
    columns: list[Column]
    #: The children's names, by their rows.
    names: dict[int, str]
    doubts: list[str]

    @property
    def traits(self) -> list[Column]:
        return [column for column in self.columns if column.is_trait]


def read_cast(sheets: Sequence[Spreadsheet], wishes: Wishes, town: Town | None = None) -> Reading:
    """`town` is the one that the cast is for."""
    number = _likeliest(sheets) if wishes.sheet is None else wishes.sheet
    sheet = sheets[number]
    if is_sideways(sheet) if wishes.is_turned is None else wishes.is_turned:
        sheet = without_titles(sheet).turned()
    header = find_header(sheet, wishes.headings) if wishes.header is None else wishes.header
    body = find_body(sheet, header, wishes.kept_rows)
    if len(body.children) > limits.MAX_CHILDREN:
        # It will be refused, so its columns need no reading.
        return Reading(number, sheet, header, body, [], dict.fromkeys(body.children, ""), [])
    usual = {folded(trait_name(t)): t.look or t.kind for t in (town.traits if town else ())}
    columns = find_columns(
        body,
        wishes.roles,
        wishes.labels,
        usual,
        wishes.names,
        has_decimal_point=sheet.has_decimal_point,
    )
    doubts = [*sheet.doubts]
    names = _names(sheet, body, next((c for c in columns if c.role in NAME_ROLES), None), doubts)
    doubts += _doubts_on_shape(sheet, body, columns)
    doubts += _doubts_on_cells(sheet, columns)
    return Reading(number, sheet, header, body, columns, names, doubts)


def _likeliest(sheets: Sequence[Spreadsheet]) -> int:
    """The first with a column of names and something beside them, or else the fullest."""

    def rank(number: int) -> tuple[bool, int]:
        sheet = sheets[number]
        if sum(len(row) > 1 for row in sheet.rows.values()) > 3 and has_names_heading(sheet):
            return True, -number
        return False, sum(map(len, sheet.rows.values()))

    return max(range(len(sheets)), key=rank) if len(sheets) > 1 else 0


def _names(
    sheet: Spreadsheet, body: Body, column: Column | None, doubts: list[str]
) -> dict[int, str]:
    stock = gettext("Child %(number)d")
    names = {row: stock % {"number": count} for count, row in enumerate(body.children, start=1)}
    if column is None:
        doubts += [gettext("No column looks like names, so the children are numbered.")]
        return names
    first_rows: dict[str, int] = {}
    for row, cell in column.cells.by_row.items():
        doubt = too_long() if len(cell) > limits.MAX_NAME else ""
        if cells.is_blank(cell) and not (cell and column.cells.is_exact):
            doubt = gettext("There is no name, so this child is called “%(name)s”.")
        else:
            is_whole = cells.number_parts(cell) and cell.rstrip("0")[-1:] in (".", ",")
            is_whole = is_whole and not cell.endswith("000") and not column.cells.is_exact
            names[row] = cell.rstrip("0")[:-1] if is_whole else cell[: limits.MAX_NAME].strip()
        if first_rows.setdefault(names[row].casefold(), row) != row:
            doubt = gettext("“%(name)s” comes twice. Both children are kept.")
        if doubt:
            doubts.append(sheet.at(row, column.number, doubt % {"name": names[row]}))
    return names


def _doubts_on_shape(sheet: Spreadsheet, body: Body, columns: list[Column]) -> Iterator[str]:
    ends = {row: max(cells) for row, cells in body.children.items()}
    if not body.headings and len(set(ends.values())) > 1 and columns[-1].role == "choice":
        row = min(ends, key=lambda row: ends[row])
        words = gettext(
            "This row ends before others do. Check that each column holds one trait only."
        )
        yield sheet.at(row, ends[row] + 1, words)
    for column in columns:
        name = sheet.column_name(column.number)
        if column.role == "number" and _are_codes(column):
            words = gettext(
                "%(column)s is taken for numbers. If they stand for yes and no, write those words."
            )
            yield words % {"column": name}
        if column.role == "choice" and (why := why_not_drawn(column.cells, name)):
            yield why
        if column.role == "choice" and "shirt" in looks_called(column.cells.heading):
            words = gettext(
                "%(column)s is shown as a badge. The dolls’ own shirts differ, since players know"
                " the cards by them."
            )
            yield words % {"column": name}


def _are_codes(column: Column) -> bool:
    """Such as 1 and 2 under "Glasses"."""
    heading = column.cells.heading
    is_asked = heading.endswith("?") and topic_of(heading) != "count"
    is_small = set(column.values.by_row.values()) <= {-1, 0, 1, 2, None}
    return is_small and not column.cells.is_exact and bool(is_asked or looks_called(heading))


def _doubts_on_cells(sheet: Spreadsheet, columns: list[Column]) -> Iterator[str]:
    for column in columns:
        found = [*column.values.doubts.items(), *column.values.shades.items()]
        if column.is_stray:
            words = gettext(
                "“%(cell)s” has no heading, and is left out. Has a comma moved this row’s cells?"
            )
            found = [(r, words % {"cell": c}) for r, c in column.cells.by_row.items() if c]
        for row, doubt in found[:_DOUBTS_A_COLUMN]:
            yield sheet.at(row, column.number, doubt)
        if more := len(found[_DOUBTS_A_COLUMN:]):
            words = ngettext(
                "%(column)s has %(count)d more such cell.",
                "%(column)s has %(count)d more such cells.",
                more,
            )
            yield words % {"column": sheet.column_name(column.number), "count": more}
