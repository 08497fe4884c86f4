"""Feel & Find, as the player's pages know it."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.messages import Message
from games.packs import limits
from games.players import PETS
from games.pouch.content import Pouches
from play.pouch.scene import present
from play.screens import Screens


def _read_options(_content: Pouches, form: QueryDict) -> dict[str, Any]:
    # The form also sends the choices that it hides, and those must not count.
    by_hand = form.get("pick") == "chosen"
    return {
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


def _explain(refusal: Message) -> str:
    if refusal.code == "choose_more_figures":
        return _("Choose at least two figures, so that there is something to tell apart.")
    return _("This pack needs at least two figures with an outline.")


def _off_screen(content: Pouches) -> tuple[str, str] | None:
    if len(content.outlines) >= limits.MIN_FIGURES:
        return None
    return _("This pack is for real pouches"), _(
        "Hide each of these things in a pouch or a sock. Then point to a picture, and feel for "
        "it. To play on the screen as well, a pack needs at least two things with an outline."
    )


SCREENS = Screens(
    key="pouch",
    name=gettext_lazy("Feel & Find"),
    about=gettext_lazy("Feel the pouches, and open the one that holds the figure on the card."),
    most_pets=len(PETS),
    levels={
        "little": gettext_lazy("Three pouches, and what you feel stays"),
        "easy": gettext_lazy("Five very different shapes"),
        "medium": gettext_lazy("Eight pouches"),
        "hard": gettext_lazy("Figures lie any way round"),
    },
    read_options=_read_options,
    explain=_explain,
    off_screen=_off_screen,
    present=present,
)
