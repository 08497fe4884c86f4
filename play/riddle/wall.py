"""A wall of up to 200 cards. `_wall.html` lays it out, from what `_drawn_once.html` has drawn."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.utils.translation import get_language

from games.town.chart import chart_cells, chart_columns
from games.town.content import Town, once_per_town
from media.town import badges
from media.town.dolls import Doll, doll_of
from media.town.words import looks
from media.voices.pieces import Phrase

#: With more cards than this, a whole row or column can be turned, and a small screen may scroll.
_MANY = 16


@dataclass(frozen=True)
class Card:
    child: str
    name: str
    language: str
    #: What a plain cell of a chart shows. Else the card is drawn.
    number: str
    #: Whether the name is written under the drawing.
    is_named: bool
    is_turned: bool
    #: The `do` of the move that a tap sends. With "" it takes no tap.
    do: str
    wiggles: bool
    is_pointed: bool
    #: Drawn afresh, where the badge that is talked about would be hidden under others.
    doll: Doll | None
    about: str | None

    @property
    def move(self) -> str:
        return self.do and json.dumps({"do": self.do, "child": self.child}, separators=(",", ":"))

    @property
    def key(self) -> str:
        """A card that has not changed stays in the page, so 200 dolls are not laid out again."""
        flags = "".join(str(int(each)) for each in (self.is_turned, self.wiggles, self.is_pointed))
        return "/".join((self.child, flags, self.about or "", self.do))


@dataclass(frozen=True)
class Wall:
    #: None is an empty place of a chart.
    cards: list[Card | None]
    #: Those of a chart. With None, the screen decides.
    columns: int | None
    #: The `do` of the move that takes a line's cards as its `children`, or "" for no such move.
    line_move: str

    @property
    def is_large(self) -> bool:
        return len(self.cards) > _MANY


def wall_of(
    town: Town,
    cards: Sequence[str],
    turned: Collection[str],
    *,
    tap: str = "",
    tap_turned: str = "",
    line: str = "",
    wiggling: Collection[str] = (),
    pointed: str | None = None,
    about: str | None = None,
) -> Wall:
    """`tap` and `tap_turned` are the `do` of the moves that take a card as their `child`.

    `about` is a trait whose badge has to be in sight on every card.
    """
    columns = chart_columns(town) if len(cards) > _MANY else None
    turned, wiggling, dolls = set(turned), set(wiggling), _dolls(town)
    hidden = _with_hidden_badge(town, about) if about else frozenset()

    def card(child: str) -> Card:
        doll, is_turned = dolls[child], child in turned
        is_afresh = child in hidden and not is_turned
        return Card(
            child=child,
            name=doll.name,
            language=town.language,
            number=doll.word if columns and not (doll.badges or doll.photo) else "",
            is_named=not doll.word,
            is_turned=is_turned,
            do=tap_turned if is_turned else tap,
            wiggles=child in wiggling,
            is_pointed=child == pointed,
            doll=doll if is_afresh else None,
            about=about if is_afresh else None,
        )

    places = chart_cells(town, cards) if columns else cards
    return Wall([card(child) if child else None for child in places], columns, line)


def cast_of(town: Town, cards: Sequence[str]) -> list[tuple[str, Doll, Phrase, str]]:
    """What `_drawn_once.html` needs as `cast`: each child, its doll, name and looks."""
    return [(child, _dolls(town)[child], _name(town, child), looks(town, child)) for child in cards]


def _name(town: Town, child: str) -> Phrase:
    return Phrase(f"children/{child}/name", town.child[child].name, language=town.language)


def _dolls(town: Town) -> dict[str, Doll]:
    known, language = _dolls_by_language(town), get_language()
    if language not in known:
        known[language] = {child: doll_of(town, child) for child in town.child}
    return known[language]


def _with_hidden_badge(town: Town, about: str) -> frozenset[str]:
    known = _hidden_badges(town)
    if about not in known:
        known[about] = frozenset(
            child
            for child, doll in _dolls(town).items()
            if badges.arrange(doll, about) != badges.arrange(doll)
        )
    return known[about]


@once_per_town
def _dolls_by_language(_town: Town) -> dict[str, dict[str, Doll]]:
    return {}


@once_per_town
def _hidden_badges(_town: Town) -> dict[str, frozenset[str]]:
    return {}
