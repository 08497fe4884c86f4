"""The children's cards, as a preview lays them out."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from authoring.town import pictures
from authoring.town.names import child_name
from games.town.chart import chart_cells, chart_columns
from games.town.content import Town
from media.town.dolls import Doll

_AT_FIRST = 40


@dataclass(frozen=True)
class Card:
    child: str
    name: str
    doll: Doll
    is_ruled_out: bool
    #: An earlier hint of the story has ruled this child out.
    is_turned: bool


@dataclass(frozen=True)
class Spread:
    """Every edit redraws the preview, so a large cast is drawn whole only when she asks."""

    town: Town
    first: list[str]
    out: Collection[str]
    turned: Collection[str]

    @property
    def cards(self) -> list[Card]:
        return self._cards(self.first)

    @property
    def all_cards(self) -> list[Card]:
        return self._cards(self.town.child)

    @property
    def more(self) -> int:
        return len(self.town.children) - len(self.first)

    @cached_property
    def chart(self) -> list[Card | None]:
        return self.chart_of(list(self.town.child))

    def chart_of(self, children: Sequence[str]) -> list[Card | None]:
        """Row by row, with None for an empty place. There is none unless the cast is a chart."""
        if not chart_columns(self.town):
            return []
        cards = {card.child: card for card in self._cards(children)}
        return [cards[cell] if cell else None for cell in chart_cells(self.town, children)]

    def _cards(self, children: Iterable[str]) -> list[Card]:
        return [
            Card(
                child,
                child_name(self.town, child),
                pictures.doll(self.town, child),
                child in self.out,
                child in self.turned,
            )
            for child in children
        ]


def spread(
    town: Town, out: Collection[str] = (), turned: Collection[str] = (), first: Iterable[str] = ()
) -> Spread:
    return Spread(town, list(first) or list(town.child)[:_AT_FIRST], out, turned)
