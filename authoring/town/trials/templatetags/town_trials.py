"""The panel in which bots play the draft, and whether its day is long enough."""

from collections.abc import Mapping
from typing import Any

from django import template

from authoring.town.pages.rules import LEVEL_NAMES
from authoring.town.trials import runs, telling
from authoring.town.trials.results import TrialResult
from games.town import day
from games.town.checks.day import check_day
from games.town.content import Town
from jobs.models import Job

register = template.Library()

_RUNS_LOOKED_AT = 20


@register.filter
def has_time_to_win(town: Town) -> bool:
    return not any(check_day(town))


@register.inclusion_tag("authoring/town/_bots.html", takes_context=True)
def bots_panel(context: Mapping[str, Any]) -> dict[str, Any]:
    pack, town = context["pack"], context["content"]
    last = runs.of(pack).first()
    panel = {
        **{name: context[name] for name in ("pack", "errors")},
        "running": last if last and not last.is_finished else None,
        "failure": last.message if last and last.status == Job.Status.FAILED else "",
    }
    done = runs.of(pack).filter(status=Job.Status.DONE)[:_RUNS_LOOKED_AT]
    if not (results := [TrialResult.model_validate(job.result) for job in done]):
        return panel
    result = results[0]
    # The first run's advice is kept, so that the buttons stay put while she tries them.
    advice = next((one for one in results[::-1] if one.can_set_clock_of(town)), None)
    forecast = result.forecast
    return panel | {
        "headline": telling.headline(forecast.mixed),
        "level": LEVEL_NAMES[forecast.level],
        "clock_level": LEVEL_NAMES[(advice or result).forecast.clock_level],
        "levels": telling.levels(forecast),
        "games": forecast.careful[forecast.level].games,
        "is_stale": not result.is_of(town),
        "offers": telling.offers(town, advice.forecast) if advice else [],
        "begin": day.SECONDS_TO_BEGIN,
        "turn": day.SECONDS_A_TURN,
        "hint": day.SECONDS_A_HINT,
    }
