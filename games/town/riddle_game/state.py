"""A riddle as it is stored."""

from dataclasses import dataclass, field, replace
from typing import Literal

from games.messages import Message, Value
from games.town.asking.quiz import Quiz
from games.town.riddle_game.options import Options

#: The first four come before a hint: a tap, a question, an adult, or a choice of what to ask.
Phase = Literal["listen", "earn", "wait", "ask", "turn", "name", "over"]


@dataclass(frozen=True)
class Heard:
    hint: str
    rules_out: tuple[str, ...]
    #: False where the players asked, and were told no.
    holds: bool = True


@dataclass
class State:
    seed: str
    options: Options
    #: In the order in which they lie.
    cards: tuple[str, ...]

    owner: str
    #: The hints that are still to come. Where the players ask, there are none.
    script: tuple[str, ...]

    phase: Phase = "listen"
    heard: tuple[Heard, ...] = ()
    #: Those who were named, and said no.
    named: tuple[str, ...] = ()
    turned: tuple[str, ...] = ()
    #: The hints that the players may ask about now.
    offers: tuple[str, ...] = ()
    quiz: Quiz = field(default_factory=Quiz)
    #: How often the players have gone on too soon since the last hint.
    looks: int = 0
    shows_missed: bool = False
    is_guessing: bool = False
    #: After a wrong name, a hint has to come before the next.
    has_guessed: bool = False

    up: int = 0
    away: tuple[int, ...] = ()
    moment: int = 0
    turns: int = 0
    #: In a last round, the turns that are left.
    turns_left: int | None = None
    #: Tries since the last hint that brought the game no further.
    stalled: int = 0
    #: Dealt, so that games begin with different wordings of the radio's lines.
    first_take: int = 0
    #: What the radio said to the last move or order.
    said: list[Message] = field(default_factory=list)

    def afresh(self) -> "State":
        """A copy to change, in which nothing has been said yet."""
        return replace(self, said=[])

    def say(self, code: str, **values: Value) -> None:
        self.said.append(Message(code, values))

    @property
    def suspects(self) -> list[str]:
        out = {child for each in self.heard for child in each.rules_out}.union(self.named)
        return [child for child in self.cards if child not in out]

    @property
    def face_up(self) -> list[str]:
        turned = set(self.turned)
        return [child for child in self.cards if child not in turned]

    @property
    def to_turn(self) -> list[str]:
        suspects = set(self.suspects)
        return [child for child in self.face_up if child not in suspects]
