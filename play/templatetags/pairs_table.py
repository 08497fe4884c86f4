"""Tags for a game in pairs: who is shown the secret card, and the set-up's choices."""

from typing import Any

from django import template
from django.http import QueryDict

from games.town.content import Town
from games.town.pairs.options import MOST_GOES
from media.town.words import looks
from play.pairs.screens import SCREENS

register = template.Library()

_SIZES = (4, 6, 8, 12, 16, 20, 24, 32, 50, 100)


@register.simple_tag(takes_context=True)
def secret_card(context: template.Context) -> dict[str, str] | None:
    """Only for the device that holds the keeper's pet.

    A whiteboard is lent the sight of a pet that nobody holds, and that isn't enough. One that does
    hold the pet is in view of both children, so it has the card only while the asker looks away.
    """
    sight, town = context["sight"], context["content"]
    if not sight.secret or sight not in context["own_sights"]:
        return None
    if context["is_whiteboard"] and sight.phase != "show":
        return None
    child = sight.secret
    return {"child": child, "name": town.child[child].name, "looks": looks(town, child)}


@register.simple_tag
def pairs_choices(town: Town, form: QueryDict) -> dict[str, Any]:
    """What the form would start, and what else there is to choose."""
    return SCREENS.read_options(town, form or QueryDict()) | {
        "sizes": [str(size) for size in _SIZES if size < len(town.children)],
        "whole_cast": str(len(town.children)),
        "all_goes": [str(goes) for goes in range(1, MOST_GOES + 1)],
    }
