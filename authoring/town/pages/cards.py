"""The children's cards, as a preview lays them out."""

from collections.abc import Collection
from dataclasses import dataclass

from authoring.town import pictures
from authoring.town.names import child_name
from games.town.content import Town
from media.town.dolls import Doll

_MOST = 20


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
    cards: list[Card]
    more: int


def spread(town: Town, out: Collection[str] = (), turned: Collection[str] = ()) -> Spread:
    cards = [
        Card(
            child,
            child_name(town, child),
            pictures.doll(town, child),
            child in out,
            child in turned,
        )
        for child in list(town.child)[:_MOST]
    ]
    return Spread(cards, len(town.children) - len(cards))
