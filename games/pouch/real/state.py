"""A game at a real table: a game of Feel & Find, and what the screen knows of the real things.

The pouches of `table` stand in for the real ones, so that its rules keep cards, turns and score.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.pouch import state
from games.pouch.real.options import Hand, Way

Quality: TypeAlias = Literal["hard", "soft", "round", "pointed", "smooth", "rough", "long", "short"]
_QUESTIONS: tuple[tuple[Quality, Quality], ...] = (
    ("round", "pointed"),
    ("hard", "soft"),
    ("long", "short"),
    ("smooth", "rough"),
)

#: Work for real hands, for which the game waits.
_Chore: TypeAlias = Literal["gather", "missing", "swap", "other_hand"]
#: `joining` and `hunting` are the race's. In `called` a thing is pulled out, to be judged.
Step: TypeAlias = (
    _Chore
    | Literal["practice", "youngest", "joining", "hunting", "finding", "describing", "naming"]
    | Literal["called", "shown", "over"]
)


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    table: state.State
    way: Way
    #: What the players have been told to hide, in the order in which it is shown.
    hidden: tuple[str, ...]
    chore: _Chore | None = "gather"
    #: Steps that `table` knows nothing of. Each makes the taps before it stale.
    own_steps: int = 0

    practises: bool = False
    practising: str | None = None
    caller: int | None = None
    #: An answer to each question so far. None is "I can't tell".
    told: tuple[Quality | None, ...] = ()

    hand: Hand | None = None
    #: How many of the searches were the first hand's, once the other has taken over.
    changed_hands_at: int | None = None

    @property
    def searches(self) -> tuple[state.Search, ...]:
        return self.table.searches

    @property
    def moment(self) -> int:
        return self.table.moment + self.own_steps

    @property
    def step(self) -> Step:
        if self.chore:
            return self.chore
        if self.table.phase != "feeling":
            return self.table.phase
        if self.caller is not None:
            return "called"
        if self.way == "describe":
            return "describing" if self.question else "naming"
        return "hunting" if self.table.race else "finding"

    @property
    def question(self) -> tuple[Quality, Quality] | None:
        """Each turn begins with another one."""
        if len(self.told) >= (2 if self.table.level == "little" else 3):
            return None
        return _QUESTIONS[(self.table.turns + len(self.told)) % len(_QUESTIONS)]

    @property
    def to_hide(self) -> list[str]:
        """What belongs in the pouches or the bag. A thing that was named rightly stays out."""
        table = self.table
        if self.way != "describe" or table.card_drawn_again:
            return table.in_play
        return [figure for figure in table.in_play if figure in (table.card, *table.stack)]

    @property
    def going_in(self) -> list[str]:
        return [figure for figure in self.to_hide if figure not in self.hidden]

    @property
    def coming_out(self) -> list[str]:
        return [figure for figure in self.hidden if figure not in self.to_hide]
