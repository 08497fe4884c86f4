"""Words for the problems of the rules."""

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from games.packs.problems import Problem
from games.town.content import Town
from games.town.day import ample_clock

WORDS = {"short_day": _("The day is too short: it will mostly get dark before the pets win.")}


def explain(town: Town, problem: Problem) -> Advice:
    values, minutes = problem.message.values, ample_clock(town)
    title, day = str(WORDS[problem.message.code]), int(str(values["day"]))
    if values["only_on_hard"]:
        title = gettext("The day is too short for players who choose the hard level.")
    if town.rules.clock == "real":
        field = "real_minutes"
        detail = ngettext(
            "It lasts %(day)d real minute, and careful players need about %(needed)d.",
            "It lasts %(day)d real minutes, and careful players need about %(needed)d.",
            day,
        )
        label = ngettext(
            "Let the day last %(minutes)d minute", "Let the day last %(minutes)d minutes", minutes
        )
    else:
        field = "minutes"
        detail = ngettext(
            "It has %(day)d turn, and careful players need about %(needed)d.",
            "It has %(day)d turns, and careful players need about %(needed)d.",
            day,
        )
        label = ngettext(
            "Let a turn take %(minutes)d minute", "Let a turn take %(minutes)d minutes", minutes
        )
    mend = Mend(label % {"minutes": minutes}, "set_clock", {field: str(minutes)})
    return Advice(title, detail % values, mend)
