"""In pairs, as the player's pages know it."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.town.content import Town
from games.town.pairs.options import PLAYERS
from play.pairs.table import present
from play.screens import Screens


def _read_options(_town: Town, form: QueryDict) -> dict[str, Any]:
    return {
        "goes": form.get("goes") or "1",
        "cards": form.get("cards") or None,
        "ideas": "no_ideas" not in form,
        "prompts": "no_prompts" not in form,
    }


SCREENS = Screens(
    key="pairs",
    name=gettext_lazy("In pairs"),
    about=gettext_lazy("One child has a secret card. The other asks aloud and turns the cards."),
    picture="things/way-pairs",
    short_name=gettext_lazy("In pairs"),
    fewest_pets=PLAYERS,
    most_pets=PLAYERS,
    levels={
        "little": gettext_lazy("6 cards, or 10 of a chart"),
        "easy": gettext_lazy("12 cards, or 20 of a chart"),
        "medium": gettext_lazy("24 cards, or the whole chart"),
        "hard": gettext_lazy("The whole cast"),
    },
    read_options=_read_options,
    explain=lambda _town, _refusal: _("This game can't be played with these choices."),
    present=present,
    # The children ask aloud, so no hint can be misread.
    chart=None,
)
