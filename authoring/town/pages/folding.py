"""Shows the first few rows of a long list, and all of it a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.core.paginator import Page, Paginator
from django.http import QueryDict

from games.packs.parts import Part

_Part = TypeVar("_Part", bound=Part)
_ROWS_A_PAGE = 60


@dataclass(frozen=True)
class Fold(Generic[_Part]):
    rows: list[_Part]
    total: int
    is_long: bool
    #: None while the list is folded.
    page: "Page[_Part] | None" = None


def fold(parts: Sequence[_Part], query: QueryDict, few: int) -> Fold[_Part]:
    """The open row is always among those shown."""
    if len(parts) <= few + 1:
        return Fold(list(parts), len(parts), is_long=False)
    number = query.get("page")
    page = Paginator(parts, _ROWS_A_PAGE).get_page(number) if number else None
    shown = {query.get("item"), *(part.id for part in page or parts[:few])}
    return Fold([part for part in parts if part.id in shown], len(parts), is_long=True, page=page)
