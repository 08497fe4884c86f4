"""Just the riddle, as the player's pages know it."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.town.content import Town
from games.town.riddle_game.options import MAX_PETS, usual_options
from play.riddle.table import present
from play.screens import Screens
from play.town import results


def _read_options(town: Town, form: QueryDict) -> dict[str, Any]:
    return {
        "source": form.get("source") or usual_options(town)["source"],
        "cards": form.get("cards") or None,
        "hints": form.get("hints") or None,
        "prompts": "no_prompts" not in form,
    }


SCREENS = Screens(
    key="riddle",
    name=gettext_lazy("Just the riddle"),
    about=gettext_lazy("Hear the hints, turn the cards and name the owner. It needs no board."),
    picture="things/way-riddle",
    short_name=gettext_lazy("Just the riddle"),
    most_pets=MAX_PETS,
    levels={
        "little": gettext_lazy("Up to six cards, which wiggle"),
        "easy": gettext_lazy("Up to twelve cards, counted down"),
        "medium": gettext_lazy("All the cards, with help"),
        "hard": gettext_lazy("All the cards, check for yourselves"),
    },
    read_options=_read_options,
    explain=lambda _town, _refusal: _("This riddle can't be played with these choices."),
    present=present,
    won=results.FOUND,
    chart=results.CHART,
    tries=lambda sight, wrong_turns: results.tries_of(sight.hints, wrong_turns),
)
