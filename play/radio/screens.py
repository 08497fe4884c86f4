"""The radio beside a printed board, as the player's pages know it."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext_lazy

from games.town.content import Town
from media.town.cast_words import explain_cast
from play.radio.on_the_table import cast_of
from play.radio.table import draw, present
from play.town.screens import SCREENS as ON_SCREEN


def _read_options(town: Town, form: QueryDict) -> dict[str, Any]:
    mine = {"paper_die": form.get("die") == "paper", "cast": cast_of(town, form)}
    return ON_SCREEN.read_options(town, form) | mine


SCREENS = replace(
    ON_SCREEN,
    key="radio",
    name=gettext_lazy("The talking radio"),
    about=gettext_lazy("Play on the printed board. A phone keeps the secrets and says what to do."),
    picture="things/radio",
    short_name=gettext_lazy("Radio for a printed board"),
    needs_the_kit=True,
    read_options=_read_options,
    above_start="play/radio/_on_the_table.html",
    explain=explain_cast,
    present=present,
    draw=draw,
    # The radio sees no cards.
    tries=lambda sight, wrong_turns: [],
)
