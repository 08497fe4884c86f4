"""All that a player can do in Lost Pets."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.packs.parts import Id
from games.town.state import Action


@dataclass(frozen=True, slots=True)
class Place:
    """Stands the next child in a house, before the game."""

    house: Id
    do: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class Roll:
    do: Literal["roll"] = "roll"


@dataclass(frozen=True, slots=True)
class Cross:
    """Chooses a crossroad: for the die or the fairy to turn, or for the host to open."""

    crossroad: Id
    do: Literal["cross"] = "cross"


@dataclass(frozen=True, slots=True)
class Take:
    """Takes a child along, or lets go of it again."""

    child: Id
    do: Literal["take"] = "take"


@dataclass(frozen=True, slots=True)
class Go:
    """Walks or flies to a house. The child who came along stays at `leave_at`, if that is given."""

    house: Id
    leave_at: Id | None = None
    do: Literal["go"] = "go"


@dataclass(frozen=True, slots=True)
class Leave:
    """Leaves the child who came along in a house that the pet passed."""

    house: Id
    do: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class Pick:
    child: Id
    do: Literal["pick"] = "pick"


@dataclass(frozen=True, slots=True)
class Act:
    action: Action
    child: Id
    do: Literal["act"] = "act"


@dataclass(frozen=True, slots=True)
class ShowToy:
    """The second half of "Are you our owner?"."""

    toy: Id
    do: Literal["toy"] = "toy"


@dataclass(frozen=True, slots=True)
class Answer:
    """Taps an answer to the question that earns a hint. It is named by where it lies."""

    place: int
    do: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class Pass:
    do: Literal["pass"] = "pass"


@dataclass(frozen=True, slots=True)
class Skip:
    """An adult ends the turn, at any point of it and from any seat. It takes no time."""

    do: Literal["skip"] = "skip"


@dataclass(frozen=True, slots=True)
class Flip:
    """Turns over the card of a child who is ruled out."""

    child: Id
    do: Literal["flip"] = "flip"


@dataclass(frozen=True, slots=True)
class Pause:
    paused: bool = True
    do: Literal["pause"] = "pause"


@dataclass(frozen=True, slots=True)
class Tick:
    """Lets a clock that runs in real time catch up."""

    do: Literal["tick"] = "tick"


Move: TypeAlias = Annotated[
    Place
    | Roll
    | Cross
    | Take
    | Go
    | Leave
    | Pick
    | Act
    | ShowToy
    | Answer
    | Pass
    | Skip
    | Flip
    | Pause
    | Tick,
    Field(discriminator="do"),
]
