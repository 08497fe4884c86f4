"""Words for the problems of the rules."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, ngettext_lazy

from authoring.plugin import Advice, Mend
from games.packs.problems import Problem
from games.town.content import Town
from games.town.pack_rules import SHORTEST_TURN
from games.town.state import DARK, MORNING

WORDS = {
    "short_day": (
        _("It may get dark before the last hint."),
        ngettext_lazy(
            "The day has %(turns)d turn, and hearing every hint can take %(needed)d or more.",
            "The day has %(turns)d turns, and hearing every hint can take %(needed)d or more.",
            "turns",
        ),
    ),
}

# Beside the turns in which they get something done, pets need about as many to walk.
_WITH_WALKING = 1.75


def explain(town: Town, problem: Problem) -> Advice:
    values = problem.message.values
    title, detail = WORDS[problem.message.code]
    turns = _WITH_WALKING * int(str(values["needed"]))
    minutes = max(SHORTEST_TURN, int((DARK - MORNING) / turns))
    label = ngettext(
        "Let a turn take %(minutes)d minute", "Let a turn take %(minutes)d minutes", minutes
    )
    mend = Mend(label % {"minutes": minutes}, "set_clock", {"minutes": str(minutes)})
    return Advice(str(title), detail % values, mend)
