"""A game of Lost Pets as it is stored: what the radio keeps, and what stands on the board.

The radio knows nothing of the board, so that it can also play beside a printed one.
"""

from dataclasses import dataclass, field
from inspect import get_annotations
from typing import ClassVar, Literal, Self, get_origin

from games.chance import Chance
from games.messages import Message, Value
from games.town.asking.quiz import Quiz
from games.town.levels import Options
from games.town.pack_rules import Spell

MORNING, DUSK, DARK = 8 * 60, 16 * 60, 18 * 60

Phase = Literal[
    "place", "roll", "turn", "walk", "act", "open", "fly", "toy", "earn", "fairy", "over"
]
Action = Literal["give", "where", "door", "magic", "ask"]
Face = Literal[1, 2, 3, 4, "one", "all"]
Ending = Literal["won", "dark", "no_toys"]


class _Copyable:
    _lists_and_dicts: ClassVar[list[str]]

    def __init_subclass__(cls) -> None:
        kinds: dict[str, object] = {n: get_origin(of) for n, of in get_annotations(cls).items()}
        cls._lists_and_dicts = [name for name, kind in kinds.items() if kind in (list, dict)]

    def copy(self) -> Self:
        """Lists and dicts are copied too. What they hold is never changed in place."""
        twin = object.__new__(type(self))
        twin.__dict__ = values = self.__dict__.copy()
        for name in self._lists_and_dicts:
            values[name] = values[name].copy()
        return twin


@dataclass(frozen=True)
class Gift:
    kind: Literal["key", "toy", "advice"]
    #: The key's house, or the toy.
    thing: str = ""


@dataclass(frozen=True)
class Secrets:
    """All that is dealt face down."""

    owner: str
    homes: dict[str, str]
    gifts: dict[str, tuple[Gift, ...]]
    #: For each forest child, who calls it.
    friends: dict[str, str]
    #: For each child with a star, its pinned spell.
    spells: dict[str, Spell | None]


@dataclass(frozen=True)
class HintGiven:
    hint: str
    rules_out: tuple[str, ...]
    #: Who gave it. In the riddle, nobody did.
    child: str = ""
    #: Whether the players can see on the cards whom it rules out.
    on_cards: bool = True


@dataclass
class Radio(_Copyable):
    seed: str
    options: Options
    secrets: Secrets
    host: str
    #: The children of this game, each with the shirt that it wears.
    shirts: dict[str, str]
    suspects: list[str]
    forest: list[str]
    stars: list[str]
    toys_left: int
    draws: int = 0
    #: Dealt, so that games begin with different wordings of the radio's lines.
    first_take: int = 0

    keys: list[str] = field(default_factory=list)
    toys: list[str] = field(default_factory=list)
    #: How many things each child has handed over.
    given: dict[str, int] = field(default_factory=dict)
    known_homes: dict[str, str] = field(default_factory=dict)
    known_friends: dict[str, str] = field(default_factory=dict)
    #: What advice has told: who holds the key of a house, and who holds a toy.
    known_keys: dict[str, str] = field(default_factory=dict)
    known_toys: dict[str, str] = field(default_factory=dict)
    opened: list[str] = field(default_factory=list)
    #: Those whose door is open and whom the goblin has not fetched away since.
    at_home: list[str] = field(default_factory=list)
    hints: list[HintGiven] = field(default_factory=list)
    #: A question that is posed is that of the child whose door was opened last.
    quiz: Quiz = field(default_factory=Quiz)
    bridge_open: bool = False

    minutes: float = MORNING
    last_move_at: float | None = None
    paused: bool = False
    turns: int = 0
    free_turn: bool = False
    goblin_away_until: int = 0
    ending: Ending | None = None
    #: In a last round, the turns that are left. At 0 the fairy has found the owner.
    turns_left: int | None = None
    #: How much the players had found out and gathered when that last grew, and in which turn.
    gained: tuple[int, int] = (1, 0)

    #: All that was said since the last action.
    said: list[Message] = field(default_factory=list)

    def chance(self) -> Chance:
        self.draws += 1
        return Chance(self.seed, "draw", self.draws)

    def say(self, code: str, **values: Value) -> None:
        self.said.append(Message(code, values))

    def gifts_left(self, child: str) -> tuple[Gift, ...]:
        return self.secrets.gifts.get(child, ())[self.given.get(child, 0) :]


@dataclass(frozen=True)
class Ride:
    """A child who came along, from and to these positions in the pet's route."""

    child: str
    start: int
    end: int


@dataclass
class Board(_Copyable):
    pets: list[str]
    #: Where each child stands. A child in the forest is not here.
    children: dict[str, str]
    crossroads: dict[str, int]
    to_place: list[str] = field(default_factory=list)
    turned_cards: list[str] = field(default_factory=list)

    faces: list[Face] = field(default_factory=list)
    taking: str | None = None
    route: list[str] = field(default_factory=list)
    rides: list[Ride] = field(default_factory=list)
    picked: str | None = None

    @property
    def roll(self) -> int:
        return face if self.faces and isinstance(face := self.faces[-1], int) else 0


@dataclass
class State:
    radio: Radio
    board: Board
    phase: Phase = "roll"
    up: int = 0
    moment: int = 0
    #: Where in `radio.said` the last move's lines begin.
    fresh: int = 0
    #: The seats whose turns are passed over.
    away: tuple[int, ...] = ()

    @property
    def here(self) -> str:
        """The house of the pet that is up."""
        return self.board.pets[self.up]

    def copy(self) -> "State":
        radio, board = self.radio.copy(), self.board.copy()
        return State(radio, board, self.phase, self.up, self.moment, self.fresh, self.away)
