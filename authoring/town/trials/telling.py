"""The bots' result in words, and as the columns of a chart."""

from dataclasses import dataclass

from django.utils.translation import gettext, ngettext, ngettext_lazy, pgettext

from authoring.town.pages.rules import LEVEL_NAMES
from games.players import LEVELS
from games.town.content import Town
from games.town.forecast import Forecast, Tally, Wish
from games.town.radio.clock import turns_in_a_day

#: From which share of wins on each is said.
_HEADLINES = {
    0.9: ngettext_lazy(
        "Nearly every table wins, in about %(minutes)d minute.",
        "Nearly every table wins, in about %(minutes)d minutes.",
        "minutes",
    ),
    0.6: ngettext_lazy(
        "Most tables win, in about %(minutes)d minute.",
        "Most tables win, in about %(minutes)d minutes.",
        "minutes",
    ),
    0.4: ngettext_lazy(
        "About half the tables win. A game takes about %(minutes)d minute.",
        "About half the tables win. A game takes about %(minutes)d minutes.",
        "minutes",
    ),
    0: ngettext_lazy(
        "Most tables lose. A game takes about %(minutes)d minute.",
        "Most tables lose. A game takes about %(minutes)d minutes.",
        "minutes",
    ),
}

# The chart's own units, which its template shares.
_LEVEL_WIDTH, _FLOOR, _FULL_HEIGHT = 90, 124, 100


@dataclass(frozen=True)
class _Column:
    percent: int
    minutes: int
    top: int
    height: int


@dataclass(frozen=True)
class _Level:
    name: str
    is_usual: bool
    middle: int
    careful: _Column
    careless: _Column
    minutes: int


@dataclass(frozen=True)
class _Offer:
    """A clock that she can choose."""

    name: str
    outcome: str
    day: str
    fields: dict[str, int]
    is_set: bool


def headline(tally: Tally) -> str:
    words = next(words for least, words in _HEADLINES.items() if tally.won >= least * tally.games)
    return str(words % {"minutes": max(5, 5 * round(tally.minutes / 5))})


def levels(forecast: Forecast) -> list[_Level]:
    return [
        _Level(
            name=str(LEVEL_NAMES[level]),
            is_usual=level == forecast.level,
            middle=_LEVEL_WIDTH * number + _LEVEL_WIDTH // 2,
            careful=_column(forecast.careful[level]),
            careless=_column(forecast.careless[level]),
            minutes=round((forecast.careful[level].minutes + forecast.careless[level].minutes) / 2),
        )
        for number, level in enumerate(LEVELS)
    ]


def offers(town: Town, forecast: Forecast) -> list[_Offer]:
    names: dict[Wish, str] = {
        "gentle": pgettext("difficulty", "Gentle"),
        "fair": pgettext("difficulty", "Exciting"),
        "tough": pgettext("difficulty", "Tough"),
    }
    found = []
    for wish, name in names.items():
        setting, rules = forecast.settings[wish], town.rules
        minutes, turns = setting.minutes, turns_in_a_day(setting.minutes)
        if forecast.is_real_time:
            day = ngettext("%(count)d real minute", "%(count)d real minutes", minutes) % {
                "count": minutes
            }
            fields, is_set = {"real_minutes": minutes}, rules.real_minutes == minutes
        else:
            day = ngettext("%(count)d turn", "%(count)d turns", turns) % {"count": turns}
            fields = {"minutes": minutes}
            is_set = (rules.clock, rules.minutes_a_turn) == ("turns", minutes)
        outcome = gettext("about %(percent)d%% win") % {"percent": 5 * round(20 * setting.share)}
        found.append(_Offer(name, outcome, day, fields, is_set))
    return found


def _column(tally: Tally) -> _Column:
    # Rounded down, so that 100% means every game.
    percent = 100 * tally.won // tally.games
    height = max(1, percent * _FULL_HEIGHT // 100)
    return _Column(percent, round(tally.minutes), _FLOOR - height, height)
