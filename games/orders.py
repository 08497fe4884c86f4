"""What the room or the teacher tells a game. No seat can send an order as a move."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import Field, TypeAdapter

from games.messages import Refused
from games.players import Pet

_State = TypeVar("_State")


@dataclass(frozen=True, slots=True)
class Join:
    """A late player takes the next seat. Refusals: `table_is_full`, `pet_is_taken`."""

    pet: Pet
    order: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Away:
    """The game no longer waits for these seats, and waits again for all others.

    While every seat is away, the game stands as it is.
    """

    seats: tuple[int, ...]
    order: Literal["away"] = "away"


@dataclass(frozen=True, slots=True)
class Hold:
    """Stops the game's clocks, or lets them run on."""

    held: bool = True
    order: Literal["hold"] = "hold"


@dataclass(frozen=True, slots=True)
class GiveHint:
    """Refusal: `no_hint_now`."""

    order: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class MoreTime:
    """Calls off a last round, and makes the game longer if it has a clock or set rounds."""

    order: Literal["more_time"] = "more_time"


@dataclass(frozen=True, slots=True)
class LastRound:
    """Everyone plays once more at most, and the game ends well."""

    order: Literal["last_round"] = "last_round"


Order: TypeAlias = Annotated[
    Join | Away | Hold | GiveHint | MoreTime | LastRound, Field(discriminator="order")
]
ORDER: TypeAdapter[Order] = TypeAdapter(Order)


def when_over(state: _State, order: Order) -> _State:
    """An order that goes to every table passes by a game that has ended. The others are refused."""
    if isinstance(order, Away | Hold | LastRound):
        return state
    raise Refused("game_over")


def check_join(playing: list[Pet], pet: Pet, *, most: int) -> None:
    if pet in playing:
        raise Refused("pet_is_taken")
    if len(playing) >= most:
        raise Refused("table_is_full")
