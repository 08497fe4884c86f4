"""All that a pair can do. The asking and answering is done aloud."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.packs.parts import Id
from games.town.riddle_game.moves import Flip, FlipLine, Guess, Name, Skip

__all__ = [
    "Flip", "FlipBack", "FlipLine", "Guess", "Hide", "LookAgain", "Move", "Name", "Show", "Skip",
    "Swap",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Show:
    """My partner looks away, so show me the card."""

    do: Literal["show"] = "show"


@dataclass(frozen=True, slots=True)
class Hide:
    do: Literal["hide"] = "hide"


@dataclass(frozen=True, slots=True)
class LookAgain:
    """Leads to the step of looking away, and never straight to the card."""

    do: Literal["look"] = "look"


@dataclass(frozen=True, slots=True)
class FlipBack:
    child: Id
    do: Literal["unflip"] = "unflip"


@dataclass(frozen=True, slots=True)
class Swap:
    do: Literal["swap"] = "swap"


Move: TypeAlias = Annotated[
    Show | Hide | LookAgain | Flip | FlipBack | FlipLine | Guess | Name | Swap | Skip,
    Field(discriminator="do"),
]
