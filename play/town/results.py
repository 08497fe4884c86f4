"""The results of Lost Pets: which hints led to wrong card turns."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from games.town.sight import Sight
from games.town.state import HintGiven
from media.town.words import hint_text
from play.results.charts import Chart, Try, WrongTurns

FOUND, NOT_FOUND = _("Found the owner"), _("Didn’t find the owner")


def tries(sight: Sight, wrong_turns: WrongTurns) -> list[Try]:
    """Cards that turn by themselves can't be turned wrongly."""
    return [] if sight.options.turns_cards else tries_of(sight.hints, wrong_turns)


def tries_of(hints: Iterable[HintGiven], wrong_turns: WrongTurns) -> list[Try]:
    wrong = list(wrong_turns)
    return [(each.hint, [child for hint, child in wrong if hint == each.hint]) for each in hints]


CHART = Chart(
    heading=_("Which hints led to wrong card turns"),
    nothing_yet=_(
        "Nothing yet. This counts hints after which the children turn the cards on the screen"
        " themselves, as on medium and hard."
    ),
    subject=_("Hint"),
    tries=_("Times heard"),
    wrong=_("Times misread"),
    taken_for=_("Card turned wrongly"),
    place="hints",
    subjects=lambda town: ((hint_text(town, hint), hint) for hint in town.hints),
    others=lambda town: ((child.name, child) for child in town.children),
    picture="play/town/_in_results.html",
)
