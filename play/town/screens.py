"""Lost Pets, as the player's pages know it."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.town.content import Town
from games.town.levels import MAX_PETS
from play.screens import Screens
from play.town import results
from play.town.table import draw, present


def _read_options(_town: Town, form: QueryDict) -> dict[str, Any]:
    return {
        "memory": "memory" in form,
        "place_children": "place_children" in form,
        "clock": form.get("clock") != "none",
        "real_time": form.get("clock") == "real",
        "turn_cards": {"yes": True, "no": False}.get(str(form.get("turn_cards"))),
        "goblin": "no_goblin" not in form,
        "fairy": "no_fairy" not in form,
        "prompts": "no_prompts" not in form,
        "questions": "no_questions" not in form,
    }


SCREENS = Screens(
    key="town",
    name=gettext_lazy("Lost Pets"),
    about=gettext_lazy("Bring the children home, hear their hints and find the pets' owner."),
    picture="things/way-town",
    short_name=gettext_lazy("In the town"),
    most_pets=MAX_PETS,
    levels={
        "little": gettext_lazy("Four children, no clock"),
        "easy": gettext_lazy("Three hints"),
        "medium": gettext_lazy("Four hints, and the forest"),
        "hard": gettext_lazy("Five hints, a busy goblin"),
    },
    read_options=_read_options,
    explain=lambda _town, _refusal: _("This town can't be played with these choices."),
    present=present,
    draw=draw,
    won=results.FOUND,
    lost=results.NOT_FOUND,
    chart=results.CHART,
    tries=results.tries,
)
