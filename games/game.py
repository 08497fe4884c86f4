"""What a game is made of. Rooms, the studio and the command line know a game only by this."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel, TypeAdapter

from games.chance import Chance
from games.orders import Order
from games.packs.parts import Pack, Subject
from games.packs.problems import Problem


class _CountsTurns(Protocol):
    """All that results need of a sight."""

    @property
    def turns(self) -> int: ...


_Content = TypeVar("_Content", bound=Pack)
_Options = TypeVar("_Options", bound=BaseModel)
_State = TypeVar("_State")
_Move = TypeVar("_Move")
_Sight = TypeVar("_Sight", bound=_CountsTurns)


@dataclass(frozen=True)
class Outcome:
    """How a game ended. Where players play against each other, somebody always wins."""

    won: bool
    turns: int


@dataclass(frozen=True)
class Answered:
    """A question that the players had a go at, and the wrong answers that they gave."""

    key: str
    wrong: tuple[str, ...]


@dataclass(frozen=True)
class Progress:
    """How far a game has come, as a teacher sees it. It gives no secret away."""

    done: int
    of: int
    #: Turns in a row that brought the game no further.
    stalled: int
    is_last_round: bool
    #: The players can't go on until an adult releases the next hint.
    awaits_release: bool = False
    questions: tuple[Answered, ...] = ()
    #: What is counted. After the hints comes one more step, which is to name the owner.
    unit: Literal["steps", "cards", "rounds", "hints"] = "steps"


@dataclass(frozen=True, kw_only=True)
class Game(Generic[_Content, _Options, _State, _Move, _Sight]):
    key: str

    #: What an editor writes. It accepts an unfinished draft; `check` says what is missing.
    content: type[_Content]
    check: Callable[[_Content], list[Problem]]

    #: What the library files a pack under, if its editor has ticked no subject.
    teaches: tuple[Subject, ...] = ()

    #: What the players choose. Each field has a default, and `pets` has one entry for each seat.
    options: type[_Options]

    #: The options that a pack sets in place of those defaults. The players' choices beat them.
    usual_options: Callable[[_Content], dict[str, Any]] = lambda _content: {}

    #: Readers and writers of the JSON that a room stores.
    state: TypeAdapter[_State]
    move: TypeAdapter[_Move]

    #: (content, options, seed) -> state. Raises `Refused` if the options don't suit the pack.
    start: Callable[[_Content, _Options, str], _State]

    #: (content, state, seat, move, now in seconds) -> a new state, or raises `Refused`.
    play: Callable[[_Content, _State, int, _Move, float], _State]

    #: (content, state, order, now in seconds) -> a new state, or raises `Refused`.
    obey: Callable[[_Content, _State, Order, float], _State]

    #: Whether a move is an adult's, such as skipping a turn. A room may keep those from a device.
    is_for_adults: Callable[[_Move], bool]

    #: The adult's move that passes over whoever is due. None if there is nothing to pass over.
    skip: Callable[[_State], _Move | None] = lambda _state: None

    #: (content, options) -> about how long children take, in seconds.
    usual_seconds: Callable[[_Content, _Options], float] | None = None

    #: (content, state, seat) -> all that this seat may know. With no seat, what all may know.
    see: Callable[[_Content, _State, int | None], _Sight]

    #: Whether the seat makes no difference to that, so that a table is worked out only once.
    all_see_the_same: bool = False

    #: The seats that the game waits for. None of them once it is over.
    due: Callable[[_State], list[int]]

    #: Names the turn or shuffle that a tap belongs to. A tap from another moment is stale.
    moment: Callable[[_State], int]

    outcome: Callable[[_State], Outcome | None]
    progress: Callable[[_Content, _State], Progress]

    #: (content, chance) -> a careful player, which is shown each sight and answers with a move.
    bot: Callable[[_Content, Chance], Callable[[_Sight], _Move]]

    #: (level, number of players) -> the options under which `simulate` plays.
    trial_options: Callable[[str, int], _Options]


AnyGame = Game[Any, Any, Any, Any, Any]
