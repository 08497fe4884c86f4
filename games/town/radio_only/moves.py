"""All that the players can tell the radio. Most are the moves of the game on the screen."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.packs.parts import Id
from games.town.moves import Act, Answer, Pass, Pause, Pick, Place, Roll, ShowToy, Skip, Tick
from games.town.state import Action


@dataclass(frozen=True, slots=True)
class Done:
    """The pieces are as the radio has asked."""

    do: Literal["done"] = "done"


@dataclass(frozen=True, slots=True)
class KnowHow:
    """Goes on to the last step of setting up, which shows where everybody stands."""

    do: Literal["know_how"] = "know_how"


@dataclass(frozen=True, slots=True)
class Knock:
    """In the memory game, the house whose door is tried."""

    house: Id
    do: Literal["knock"] = "knock"


@dataclass(frozen=True, slots=True)
class Press:
    """An action's key, which counts for the child who was picked."""

    action: Action
    do: Literal["press"] = "press"


Move: TypeAlias = Annotated[
    Done
    | KnowHow
    | Knock
    | Press
    | Place
    | Roll
    | Pick
    | Act
    | ShowToy
    | Answer
    | Pass
    | Skip
    | Pause
    | Tick,
    Field(discriminator="do"),
]
