"""The kinds of part that can be taken from another pack, by the name of their list."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext_lazy as _

from authoring.remix import children, figures, houses
from authoring.remix.offers import OfferedPart, Taken
from games.packs import limits

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class _PartKind:
    game: str
    title: "StrOrPromise"
    limit: int
    #: (her pack, the other) -> what the chooser shows.
    offers: Callable[[Any, Any], list[OfferedPart]]
    #: (her pack, the other, ids in the other, whether she ticked the extra) -> her pack with them.
    take: Callable[[Any, Any, list[str], bool], Taken]
    #: (her pack, the other) -> the words for a tick that brings more along, or "".
    extra: Callable[[Any, Any], str] = lambda _hers, _other: ""


KINDS = {
    "figures": _PartKind(
        "pouch", _("Figures from another pack"), limits.MAX_FIGURES, figures.offers, figures.take
    ),
    "children": _PartKind(
        "town",
        _("Children from another pack"),
        limits.MAX_CHILDREN,
        children.offers,
        children.take,
        children.extra,
    ),
    "houses": _PartKind(
        "town", _("Houses from another pack"), limits.MAX_HOUSES, houses.offers, houses.take
    ),
}
