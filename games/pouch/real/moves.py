"""All that the players can tell the screen. Anybody at the table may tap for anybody."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.packs.parts import Id, Record
from games.players import Pet
from games.pouch.moves import GoOn, Help, Pause, Practise, Skip, StillHere, Youngest
from games.pouch.real.state import Quality


class Missing(Record):
    """Says that a thing is not to be found, so that the screen asks which."""

    kind: Literal["missing"] = "missing"


class LeaveOut(Record):
    kind: Literal["leave_out"] = "leave_out"
    figure: Id


class Call(Record):
    kind: Literal["call"] = "call"
    pet: Pet


class Describe(Record):
    kind: Literal["describe"] = "describe"
    quality: Quality


class Guess(Record):
    """Names the thing that is still in the bag."""

    kind: Literal["guess"] = "guess"
    figure: Id


class Judge(Record):
    """Whether the thing that came out is the card's."""

    kind: Literal["judge"] = "judge"
    matches: bool


class CameOut(Record):
    """Which thing came out in place of the card's. Nobody has to say."""

    kind: Literal["came_out"] = "came_out"
    figure: Id


Move: TypeAlias = Annotated[
    Missing
    | LeaveOut
    | Practise
    | Youngest
    | Call
    | Describe
    | Guess
    | Judge
    | CameOut
    | GoOn
    | Help
    | Skip
    | Pause
    | StillHere,
    Field(discriminator="kind"),
]
