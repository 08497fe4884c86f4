"""The job in which bots play a draft."""

from typing import Any

from django.utils.translation import gettext

from authoring.models import Pack
from authoring.town.trials.results import TrialResult
from games.town.checks import check
from games.town.content import Town
from games.town.forecast import forecast
from jobs import JobFailed, Run, job

#: On each level, by each kind of bot.
GAMES = 150
# A door takes longer among thousands of hints, and she is waiting.
_MANY_HINTS, _GAMES_WITH_MANY_HINTS = 500, 60


@job
def play_draft(run: Run, pack: str, revision: int) -> dict[str, Any]:
    """`revision` is the one at which she asked. The draft is played as it is now."""
    found = Pack.objects.filter(pk=pack, revision__gte=revision).first()
    town = Town.model_validate(found.draft) if found else Town()
    if not town.has_board:
        raise JobFailed(gettext("The bots couldn’t play, as the town was switched off."))
    if any(problem.severity == "error" for problem in check(town)):
        raise JobFailed(gettext("The bots couldn’t play, as the town had a problem to mend."))
    games = GAMES if len(town.hints) < _MANY_HINTS else _GAMES_WITH_MANY_HINTS
    return TrialResult.of(town, forecast(town, games, run.progress)).model_dump(mode="json")
