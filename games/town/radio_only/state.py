"""A game beside a printed board, as it is stored."""

from dataclasses import dataclass, replace

from games.messages import Message
from games.town import state


@dataclass
class State:
    #: Its board is only what the radio last said or was told. The true one is on the table.
    game: state.State
    printed: tuple[str, ...]
    paper_die: bool
    #: Which step of setting up is being told, until all have been.
    step: int | None = 0
    #: What the players have yet to move or lay down.
    chores: tuple[Message, ...] = ()
    #: Whether the radio is sure that no crossroad is closed.
    all_open: bool = True
    #: The memory game's door waits to be told at which house the pet is.
    asks_house: bool = False
    is_flying: bool = False

    def copy(self) -> "State":
        return replace(self, game=self.game.copy())
