"""A game in pairs as it is stored."""

from dataclasses import dataclass, field, replace
from typing import Literal

from games.messages import Message, Value
from games.town.pairs.options import PLAYERS, Options

#: The asker looks away, the keeper is shown the card, the asker asks, and both cheer.
Phase = Literal["away", "show", "ask", "found", "over"]


@dataclass
class State:
    seed: str
    options: Options
    #: In the order in which they lie.
    cards: tuple[str, ...]
    rounds: int

    secret: str = ""

    phase: Phase = "away"
    #: From 0. In each, one of the two keeps a secret.
    round: int = 0
    #: The secrets of the rounds that have ended.
    found: tuple[str, ...] = ()
    turned: tuple[str, ...] = ()
    #: This round's wrong guesses.
    named: tuple[str, ...] = ()
    is_guessing: bool = False
    #: Each has one guess left, and nobody gets more rounds than the other.
    is_last_round: bool = False

    away: tuple[int, ...] = ()
    moment: int = 0
    guesses: int = 0
    #: Dealt, so that games begin with different wordings of the radio's lines.
    first_take: int = 0
    #: What the radio said to the last move or order.
    said: list[Message] = field(default_factory=list)

    def afresh(self) -> "State":
        """A copy to change, in which nothing has been said yet."""
        return replace(self, said=[])

    def say(self, code: str, **values: Value) -> None:
        self.said.append(Message(code, values))

    def enter(self, phase: Phase) -> None:
        self.phase, self.is_guessing = phase, False
        self.moment += 1

    @property
    def keeper(self) -> int:
        return self.round % PLAYERS

    @property
    def asker(self) -> int:
        return (self.round + 1) % PLAYERS

    @property
    def at_the_cards(self) -> int:
        """While the asker's device is away, the two share the keeper's."""
        return self.keeper if self.asker in self.away else self.asker

    @property
    def due(self) -> list[int]:
        match self.phase:
            case "away" | "show":
                return [self.keeper]
            case "ask":
                return [self.at_the_cards]
            case "found":
                return [seat for seat in range(PLAYERS) if seat not in self.away]
        return []

    @property
    def face_up(self) -> list[str]:
        turned = set(self.turned)
        return [child for child in self.cards if child not in turned]

    @property
    def is_naming(self) -> bool:
        """The last card can't be turned, so a tap on it is a guess."""
        return self.phase == "ask" and (self.is_guessing or len(self.face_up) == 1)

    @property
    def last_round(self) -> int:
        return self.round - self.keeper + PLAYERS - 1 if self.is_last_round else self.rounds - 1
