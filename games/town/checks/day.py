"""Checks that the day has the turns that the hints take (T19)."""

from collections.abc import Iterator

from games.packs.problems import Problem, warning
from games.town.casting import most_children
from games.town.content import Town
from games.town.levels import DIFFICULTY
from games.town.radio.clock import turns_in_a_day

# Each hint takes a turn for asking where, one for the key and one for the door.
_TURNS_A_HINT = 3
# One turn gets a toy, and one shows it to the owner.
_TURNS_TO_END = 2


def check_day(town: Town) -> Iterator[Problem]:
    dealt = min(DIFFICULTY["hard"].hints, most_children(town) - 1)
    needed = _TURNS_A_HINT * (len(town.story) or dealt) + _TURNS_TO_END
    turns = turns_in_a_day(town.rules.minutes_a_turn)
    if town.rules.clock == "turns" and turns < needed:
        yield warning("rules/minutes_a_turn", "short_day", turns=turns, needed=needed)
