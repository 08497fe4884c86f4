"""How a class would fare in a town, and which clock would make it as hard as the editor wants."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

from games.players import LEVELS, PETS, Level
from games.town.bot import Bot
from games.town.careless import CarelessBot
from games.town.content import Town
from games.town.levels import Options, usual_options
from games.town.pack_rules import LONGEST_DAY, LONGEST_TURN, SHORTEST_DAY, SHORTEST_TURN
from games.town.rehearsal import Need, Rehearsed, rehearse
from games.town.state import DARK, MORNING

Wish = Literal["gentle", "fair", "tough"]
#: The share of tables that should win.
_WISHES: dict[Wish, float] = {"gentle": 0.95, "fair": 0.75, "tough": 0.5}

_PETS = 3


@dataclass(frozen=True)
class Tally:
    games: int
    won: int
    #: The median, in real time.
    minutes: float


@dataclass(frozen=True)
class _Setting:
    #: Of a turn or, on a real clock, of the day.
    minutes: int
    share: float


@dataclass(frozen=True)
class Forecast:
    careful: dict[Level, Tally]
    careless: dict[Level, Tally]
    #: The level that the pack starts with. A class is half careful and half careless there.
    level: Level
    mixed: Tally
    #: Little ones have no clock, so for their packs it is set for easy.
    clock_level: Level
    is_real_time: bool
    settings: dict[Wish, _Setting]


def forecast(town: Town, games: int, progress: Callable[[float], None]) -> Forecast:
    """`games` are played on each level by each kind of bot. The same town gives the same result."""
    played: dict[tuple[Level, bool], list[Rehearsed]] = {}
    for level in LEVELS:
        chosen = {"level": level, "pets": PETS[:_PETS], "turn_cards": True}
        options = Options.model_validate(usual_options(town) | chosen)
        for is_careful in (True, False):
            done, these = len(played) * games, played.setdefault((level, is_careful), [])
            for number in range(games):
                seed = f"forecast/{is_careful}/{number}"
                these.append(rehearse(town, options, seed, Bot if is_careful else CarelessBot))
                progress((done + number + 1) / (2 * len(LEVELS) * games))

    usual, is_real_time = town.rules.level, town.rules.clock == "real"
    timed: Level = "easy" if usual == "little" else usual
    needs = [one.need for one in (*played[timed, True], *played[timed, False])]
    return Forecast(
        careful={level: _tally(played[level, True]) for level in LEVELS},
        careless={level: _tally(played[level, False]) for level in LEVELS},
        level=usual,
        mixed=_tally([*played[usual, True], *played[usual, False]]),
        clock_level=timed,
        is_real_time=is_real_time,
        settings=_settings(needs, is_real_time=is_real_time),
    )


def _tally(played: Sequence[Rehearsed]) -> Tally:
    minutes = median(one.seconds for one in played) / 60
    return Tally(len(played), sum(one.won for one in played), minutes)


def _settings(needs: Sequence[Need | None], *, is_real_time: bool) -> dict[Wish, _Setting]:
    day = DARK - MORNING

    def is_in_time(need: Need, minutes: int) -> bool:
        passed = need.seconds / 60 * day / minutes if is_real_time else need.turns * minutes
        return passed + need.lost_minutes < day

    # Short days come first: of two clocks that do as well, the one that still matters is taken.
    real, turns = range(SHORTEST_DAY, LONGEST_DAY + 1), range(LONGEST_TURN, SHORTEST_TURN - 1, -1)
    possible = [
        _Setting(minutes, sum(is_in_time(need, minutes) for need in needs if need) / len(needs))
        for minutes in (real if is_real_time else turns)
    ]
    return {wish: _nearest(possible, share) for wish, share in _WISHES.items()}


def _nearest(possible: list[_Setting], share: float) -> _Setting:
    return min(possible, key=lambda setting: abs(setting.share - share))
