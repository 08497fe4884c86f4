"""How long a day careful players need. The figures are fitted to what the bots take."""

from math import ceil

from games.players import Level
from games.town.asking.dealing import has_questions
from games.town.casting import LITTLE_CHILDREN, most_children
from games.town.content import Town
from games.town.levels import DIFFICULTY, Options
from games.town.pack_rules import SHORTEST_TURN, Rules
from games.town.state import DARK, MORNING

#: What the estimate of a game's length in real time is made of.
SECONDS_TO_BEGIN, SECONDS_A_TURN, SECONDS_A_HINT = 60, 35, 25
_SECONDS_A_QUESTION = 30

# With a tenth more than the usual need, about three games in four are won.
_TO_SPARE = 1.1


def usual_need(town: Town, level: Level) -> float:
    """What half the games take: in turns or, on a real clock, in real minutes."""
    children = most_children(town)
    hints = len(town.story) or _hints(children, level)
    turns = _turns(children, hints)
    if town.rules.clock == "real":
        return (SECONDS_A_TURN * turns + SECONDS_A_HINT * hints) / 60
    return turns


def usual_seconds(town: Town, options: Options) -> float:
    children = most_children(town)
    if options.little:
        children = min(children, LITTLE_CHILDREN)
    hints = (0 if options.little else len(town.story)) or _hints(children, options.level)
    a_hint = SECONDS_A_HINT + _SECONDS_A_QUESTION * (options.questions and has_questions(town))
    return SECONDS_TO_BEGIN + SECONDS_A_TURN * _turns(children, hints) + a_hint * hints


def ample_clock(town: Town) -> int:
    """The minutes of a turn, or of a real day, with which even hard games are mostly won."""
    need = usual_need(town, "hard")
    return ceil(_TO_SPARE * need) if town.rules.clock == "real" else _minutes_a_turn(need)


def usual_turn(houses: int) -> int:
    """The minutes of a turn that suit so many houses, with a child in each."""
    return min(Rules().minutes_a_turn, _minutes_a_turn(_turns(houses, _hints(houses, "hard"))))


def _hints(children: int, level: Level) -> int:
    return min(DIFFICULTY[level].hints, children - 1)


def _turns(children: int, hints: int) -> float:
    """A hint takes asking where, a key, a door and some walking. Each child is one more to ask."""
    return max(1, 4.5 * hints + 0.7 * children - 2.5)


def _minutes_a_turn(turns: float) -> int:
    return max(SHORTEST_TURN, int((DARK - MORNING) / (_TO_SPARE * turns)))
