"""The companion for real pouches, as the player's pages know it."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.messages import Message
from games.players import PETS
from games.pouch.content import Pouches
from play.pouch import results
from play.pouch import screens as on_a_screen
from play.real.scene import present
from play.screens import Screens


def _read_options(content: Pouches, form: QueryDict) -> dict[str, Any]:
    # The form offers the race as a fourth way, since one bag can't be raced for.
    way = form.get("way") or "pouches"
    return on_a_screen.read_options(content, form) | {
        "way": "pouches" if way == "race" else way,
        "race": way == "race",
        "first_hand": form.get("first_hand") or None,
    }


def _explain(content: Pouches, refusal: Message) -> str:
    if refusal.code == "each_hand_is_for_one":
        return _("Each hand apart is for one child. Choose one pet, or play with any hand.")
    return on_a_screen.explain(content, refusal)


SCREENS = Screens(
    key="real",
    name=gettext_lazy("Feel & Find with real pouches"),
    about=gettext_lazy("Hide real things. The screen has the cards, the signal and the score."),
    picture="things/pouch-open",
    short_name=gettext_lazy("Play with real pouches"),
    most_pets=len(PETS),
    levels={
        "little": gettext_lazy("Three very different things"),
        "easy": gettext_lazy("Up to five very different things"),
        "medium": gettext_lazy("Up to eight things"),
        "hard": gettext_lazy("Up to eight things that feel alike"),
    },
    read_options=_read_options,
    above_start="play/real/_ways.html",
    kept="play/pouch/_kept.html",
    explain=_explain,
    present=present,
    chart=results.CHART,
    tries=results.tries,
)
