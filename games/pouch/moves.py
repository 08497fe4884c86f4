"""All that a player can do."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.packs.parts import Id, Record
from games.players import Pet


class Practise(Record):
    """Puts this figure into the practice pouch."""

    kind: Literal["practise"] = "practise"
    figure: Id


class Youngest(Record):
    kind: Literal["youngest"] = "youngest"
    pet: Pet


class JoinHands(Record):
    kind: Literal["join_hands"] = "join_hands"


class Take(Record):
    """Picks up the pouch at this place on the table, and puts back any other."""

    kind: Literal["take"] = "take"
    pouch: int


class PutBack(Record):
    kind: Literal["put_back"] = "put_back"


class Open(Record):
    """Opens the pouch in hand. In the race this is the call."""

    kind: Literal["open"] = "open"


class GoOn(Record):
    """Ends the practice, or the look at an opened figure. In the race this is the signal."""

    kind: Literal["go_on"] = "go_on"


class StillHere(Record):
    """A racing device says this now and then, so that it keeps the pouch in its hand."""

    kind: Literal["still_here"] = "still_here"


Move: TypeAlias = Annotated[
    Practise | Youngest | JoinHands | Take | PutBack | Open | GoOn | StillHere,
    Field(discriminator="kind"),
]
