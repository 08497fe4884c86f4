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


class Help(Record):
    """An adult's move: figures show through the cloth, and wrong pouches are taken away."""

    kind: Literal["help"] = "help"


class Skip(Record):
    """An adult's move: the card is put aside, or the game goes on without waiting for a tap."""

    kind: Literal["skip"] = "skip"


class Pause(Record):
    """Stops the stopwatch, or lets it run on. So does any move that a player makes."""

    kind: Literal["pause"] = "pause"
    paused: bool = True


class StillHere(Record):
    """Said now and then, it keeps the stopwatch going, and in the race the pouch in hand."""

    kind: Literal["still_here"] = "still_here"


Move: TypeAlias = Annotated[
    Practise
    | Youngest
    | JoinHands
    | Take
    | PutBack
    | Open
    | GoOn
    | Help
    | Skip
    | Pause
    | StillHere,
    Field(discriminator="kind"),
]
