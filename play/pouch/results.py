"""The results of Feel & Find: which shapes were mixed up."""

from django.utils.translation import gettext_lazy as _

from games.pouch.content import Pouches
from games.pouch.sight import Sight
from play.results.charts import UNKNOWN, Chart, Named, Try, WrongTurns


def tries(sight: Sight, _wrong_turns: WrongTurns) -> list[Try]:
    return [
        (each.figure, [each.opened or UNKNOWN] if each.result == "missed" else [])
        for each in sight.searches
        if each.result != "skipped" and each.figure
    ]


def _figures(content: Pouches) -> Named:
    return ((figure.name, figure) for figure in content.figures)


CHART = Chart(
    heading=_("Which shapes were mixed up"),
    nothing_yet=_("No pouch has been opened yet."),
    subject=_("Looked for"),
    tries=_("Times looked for"),
    wrong=_("Times missed"),
    taken_for=_("Opened instead"),
    place="figures",
    subjects=_figures,
    others=_figures,
    picture="play/pouch/_in_results.html",
)
