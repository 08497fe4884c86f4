"""Feel & Find, as the player's pages know it."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.messages import Message
from games.packs import limits
from games.players import PETS
from games.pouch.content import Pouches
from play.pouch import results
from play.pouch.scene import present
from play.screens import Screens


def read_options(_content: Pouches, form: QueryDict) -> dict[str, Any]:
    # The form also sends the choices that it hides, and those must not count.
    by_hand = form.get("pick") == "chosen"
    return {
        "race": bool(form.get("race")),
        "pick": form.get("pick") or None,
        "chosen": form.getlist("chosen") if by_hand else [],
        "pouches": form.get("pouches") or None,
        "rounds": form.get("rounds") or None,
        "one_hand": form.getlist("one_hand"),
        "swapping": "swapping" in form,
        "practise": "practise" in form,
        "cue": form.get("cue") or "picture",
        "score": "no_score" not in form,
        "prompts": "no_prompts" not in form,
    }


def explain(_content: Pouches, refusal: Message) -> str:
    if refusal.code == "choose_more_figures":
        return _("Choose at least two figures, so that there is something to tell apart.")
    if refusal.code == "race_needs_two":
        return _("A race needs at least two pets. Choose another pet, or take turns.")
    return _("This pack needs at least two figures with an outline.")


def _off_screen(content: Pouches) -> tuple[str, str] | None:
    if len(content.outlines) >= limits.MIN_FIGURES:
        return None
    return _("This pack is for real pouches"), _(
        "Hide these things in socks or in one bag. The screen shows the cards and keeps the "
        "score. To play on the screen as well, a pack needs at least two things with an outline."
    )


SCREENS = Screens(
    key="pouch",
    name=gettext_lazy("Feel & Find"),
    about=gettext_lazy("Feel the pouches, and open the one that holds the figure on the card."),
    picture="things/pouch",
    short_name=gettext_lazy("On the screen"),
    most_pets=len(PETS),
    levels={
        "little": gettext_lazy("Three pouches, and what you feel stays"),
        "easy": gettext_lazy("Up to five very different shapes"),
        "medium": gettext_lazy("Up to eight pouches"),
        "hard": gettext_lazy("Figures lie any way round"),
    },
    read_options=read_options,
    explain=explain,
    off_screen=_off_screen,
    above_start="play/pouch/_ways.html",
    kept="play/pouch/_kept.html",
    present=present,
    chart=results.CHART,
    tries=results.tries,
)
