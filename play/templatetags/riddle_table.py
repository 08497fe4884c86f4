"""Tags for the wall of cards, and for the riddle's set-up."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django import template
from django.http import QueryDict
from django.template import Context, Engine
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.packs import limits
from games.town.asking.dealing import has_questions
from games.town.content import Town
from games.town.riddle_rules import FEWEST_HINTS, MOST_HINTS
from play.riddle.screens import SCREENS
from play.riddle.wall import Card

register = template.Library()

_SIZES = (limits.MIN_CHILDREN, 4, 6, 8, 10, 12, 16, 20, 24, 32, 50, 100)


@register.simple_tag
def wall_cards(cards: Iterable[Card | None]) -> SafeString:
    """A move changes few cards, so each is rendered once. One with a doll may show a photo."""
    language = get_language()
    drawn = (_card(c) if c and c.doll else _known_card(c, language) for c in cards)
    return SafeString("".join(drawn))


@register.simple_tag
def riddle_choices(town: Town, form: QueryDict) -> dict[str, Any]:
    """What the form would start, and what else there is to choose."""
    return SCREENS.read_options(town, form or QueryDict()) | {
        "has_questions": has_questions(town),
        "sizes": [str(size) for size in _SIZES if size < len(town.children)],
        "whole_cast": str(len(town.children)),
        "lengths": [str(n) for n in range(FEWEST_HINTS, MOST_HINTS + 1)],
    }


@lru_cache(maxsize=8192)
def _known_card(card: Card | None, _language: str) -> str:
    return _card(card)


def _card(card: Card | None) -> str:
    found = Engine.get_default().get_template("play/riddle/_card.html")
    return found.render(Context({"card": card}, use_l10n=False)).strip()
