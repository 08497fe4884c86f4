"""All that the players of a riddle can do."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.packs import limits
from games.packs.parts import Id
from games.town.moves import Answer


@dataclass(frozen=True, slots=True)
class Next:
    """We have turned all that we think we should, and want the next hint."""

    do: Literal["next"] = "next"


@dataclass(frozen=True, slots=True)
class Flip:
    child: Id
    do: Literal["flip"] = "flip"


@dataclass(frozen=True, slots=True)
class FlipLine:
    """A row or a column, as it lies on that screen. All of its cards turn, or none."""

    children: Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.MAX_CHILDREN)]
    do: Literal["line"] = "line"


@dataclass(frozen=True, slots=True)
class Ask:
    """Is this hint true of the owner?"""

    hint: Id
    do: Literal["ask"] = "ask"


@dataclass(frozen=True, slots=True)
class Guess:
    """The next tap on a card is to name the owner, or is not after all."""

    on: bool = True
    do: Literal["guess"] = "guess"


@dataclass(frozen=True, slots=True)
class Name:
    child: Id
    do: Literal["name"] = "name"


@dataclass(frozen=True, slots=True)
class Release:
    """An adult gives the hint that the players wait for."""

    do: Literal["release"] = "release"


@dataclass(frozen=True, slots=True)
class Skip:
    """An adult has the radio do this step."""

    do: Literal["skip"] = "skip"


Move: TypeAlias = Annotated[
    Next | Answer | Flip | FlipLine | Ask | Guess | Name | Release | Skip, Field(discriminator="do")
]
