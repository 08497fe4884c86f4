"""Checks that the day is long enough to win in."""

from collections.abc import Iterator

from games.packs.problems import Problem, warning
from games.town.content import Town
from games.town.day import usual_need
from games.town.radio.clock import turns_in_a_day

# With less than this share of the usual need, hardly a game is won.
_HOPELESS = 0.8


def check_day(town: Town) -> Iterator[Problem]:
    """It has to suit the pack's own level, and leave a chance on hard, which players may choose."""
    rules = town.rules
    if rules.clock == "none":
        return
    place, day = "rules/minutes_a_turn", turns_in_a_day(rules.minutes_a_turn)
    if rules.clock == "real":
        place, day = "rules/real_minutes", rules.real_minutes
    own, hard = round(usual_need(town, rules.level)), round(usual_need(town, "hard"))
    if day < own and rules.level != "little":
        yield warning(place, "short_day", day=day, needed=own, only_on_hard=False)
    elif day < _HOPELESS * hard:
        yield warning(place, "short_day", day=day, needed=hard, only_on_hard=True)
