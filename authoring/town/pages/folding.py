"""Shows the first few rows of a long list, and all of it a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.core.paginator import Page, Paginator
from django.http import QueryDict

from games.packs.parts import Part

_Part = TypeVar("_Part", bound=Part)
_ROWS_A_PAGE = 60
#: A school class fits on one sheet of a grid.
_ROWS_A_SHEET = 40
_WIDE = 20


@dataclass(frozen=True)
class _Fold(Generic[_Part]):
    rows: list[_Part]
    total: int
    is_long: bool
    #: None while the list is folded.
    page: "Page[_Part] | None" = None


def fold(parts: Sequence[_Part], query: QueryDict, few: int) -> _Fold[_Part]:
    """The open row is always among those shown."""
    if len(parts) <= few + 1:
        return _Fold(list(parts), len(parts), is_long=False)
    number = query.get("page")
    page = Paginator(parts, _ROWS_A_PAGE).get_page(number) if number else None
    shown = {query.get("open"), *(part.id for part in page or parts[:few])}
    return _Fold([part for part in parts if part.id in shown], len(parts), is_long=True, page=page)


@dataclass(frozen=True)
class _Sheet(Generic[_Part]):
    """One page of a grid's rows."""

    rows: list[_Part]
    number: int
    #: Each page's number, with those of its first and last row. Empty if there is one page.
    pages: list[tuple[int, int, int]]


def sheet(
    parts: Sequence[_Part], query: QueryDict, showing: object, columns: int = 0
) -> _Sheet[_Part]:
    """The page that is asked for, or else the one with the row `showing`."""
    index = next((index for index, part in enumerate(parts) if part.id == showing), 0)
    paginator = Paginator(parts, _rows_a_sheet(len(parts), columns))
    page = paginator.get_page(query.get("page") or index // paginator.per_page + 1)
    pages = [(each.number, each.start_index(), each.end_index()) for each in paginator]
    return _Sheet(list(page), page.number, pages if len(pages) > 1 else [])


def last_sheet(rows: int, columns: int) -> str:
    return str((rows - 1) // _rows_a_sheet(rows, columns) + 1)


def _rows_a_sheet(rows: int, columns: int) -> int:
    """Every edit redraws the sheet, so a wide grid that needs pages anyway gets short ones."""
    return _ROWS_A_SHEET // 2 if rows > _ROWS_A_SHEET and columns > _WIDE else _ROWS_A_SHEET
