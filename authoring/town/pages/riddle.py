"""The rules of the riddle and of pairs, and a riddle that is dealt by them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.languages import language_menu, language_name
from authoring.town import names
from authoring.town.pages.cards import Card, Spread, spread
from games.packs import limits
from games.town.content import Hint, Town
from games.town.hints import true_of
from games.town.riddle_game.dealing import start
from games.town.riddle_game.options import Options
from games.town.riddle_game.state import State
from games.town.riddle_rules import FEWEST_HINTS, MOST_HINTS
from games.town.script import hints_language

_USUAL_CARDS = (6, 8, 10, 12, 16, 20, 24, 32, 50, 100)
_CARDS_SHOWN = 40


@dataclass(frozen=True)
class _Step:
    hint: Hint
    words: str
    left: int


@dataclass(frozen=True)
class _Example:
    """Dealt only when a page shows it, which it may only if the pack has no errors."""

    town: Town
    number: int

    @cached_property
    def _game(self) -> State:
        return start(self.town, Options(), f"example {self.number}")

    @property
    def count(self) -> int:
        return len(self._game.cards)

    @property
    def owner(self) -> str:
        return self._game.owner

    @property
    def owner_name(self) -> str:
        return names.child_name(self.town, self.owner)

    @property
    def spread(self) -> Spread:
        """Of many cards, those around the owner."""
        cards = list(self._game.cards)
        first = cards.index(self.owner) // _CARDS_SHOWN * _CARDS_SHOWN
        first = max(0, min(first, len(cards) - _CARDS_SHOWN))
        return spread(self.town, first=cards[first : first + _CARDS_SHOWN])

    @cached_property
    def chart(self) -> list[Card | None]:
        return spread(self.town).chart_of(self._game.cards)

    @cached_property
    def steps(self) -> list[_Step]:
        left, steps = set(self._game.cards), []
        for hint in (self.town.hint[each] for each in self._game.script):
            left &= set(true_of(self.town, hint))
            steps.append(_Step(hint, names.hint_name(self.town, hint, 120), len(left)))
        return steps

    @property
    def next(self) -> str:
        return str(self.number + 1)


def riddle_rules(town: Town, query: QueryDict) -> dict[str, Any]:
    asked, cast = query.get("deal", ""), len(town.children)
    cards = {count for count in _USUAL_CARDS if limits.MIN_CHILDREN <= count < cast}
    cards |= {town.riddle.cards} if town.riddle.cards else set()
    return {
        "example": _Example(town, int(asked) if asked.isdecimal() and len(asked) < 7 else 0),
        "hint_counts": [
            (
                count,
                ngettext("About %(count)d hint", "About %(count)d hints", count) % {"count": count},
            )
            for count in range(FEWEST_HINTS, MOST_HINTS + 1)
        ],
        "card_counts": [
            (count, ngettext("%(count)d card", "%(count)d cards", count) % {"count": count})
            for count in sorted(cards)
        ],
        "frame_languages": language_menu(town.riddle.frame_language),
        "as_the_hints": gettext("The same as the hints (%(language)s)")
        % {"language": language_name(hints_language(town))},
        "all_cards": gettext("The whole cast (%(count)d)") % {"count": cast},
    }
