"""What the players choose, and what each level means."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from games.players import Level, Pet, each_once
from games.town.content import Town

MAX_PETS = 4


@dataclass(frozen=True, slots=True)
class _Difficulty:
    hints: int
    #: Pieces of advice dealt in front of keys and toys, for every ten children.
    advice: int
    stolen_minutes: int


DIFFICULTY: dict[Level, _Difficulty] = {
    "little": _Difficulty(hints=2, advice=0, stolen_minutes=0),
    "easy": _Difficulty(hints=3, advice=2, stolen_minutes=20),
    "medium": _Difficulty(hints=4, advice=1, stolen_minutes=20),
    "hard": _Difficulty(hints=5, advice=1, stolen_minutes=20),
}


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    pets: Annotated[list[Pet], AfterValidator(each_once)] = Field(
        ["dog", "cat"], min_length=1, max_length=MAX_PETS
    )
    level: Level = "medium"
    memory: bool = False
    clock: bool = True
    real_time: bool = False
    place_children: bool = False
    #: Whether the product turns the cards after a hint. None leaves it to the level.
    turn_cards: bool | None = None
    #: An adult who plays with one child may switch these off.
    fairy: bool = True
    goblin: bool = True
    #: Whether the next useful thing to do is shown or said without being asked for.
    prompts: bool = True
    #: Whether a pack's questions are asked before its hints.
    questions: bool = True

    @property
    def little(self) -> bool:
        return self.level == "little"

    @property
    def difficulty(self) -> _Difficulty:
        return DIFFICULTY[self.level]

    @property
    def has_clock(self) -> bool:
        return self.clock and self.level != "little"

    @property
    def from_memory(self) -> bool:
        return self.memory and self.level != "little"

    @property
    def turns_cards(self) -> bool:
        return self.level in ("little", "easy") if self.turn_cards is None else self.turn_cards


def usual_options(town: Town) -> dict[str, Any]:
    """What the pack's editor chose, for players who don't choose."""
    rules = town.rules
    return {
        "level": rules.level,
        "clock": rules.clock != "none",
        "real_time": rules.clock == "real",
        "memory": rules.memory,
        "place_children": rules.place_children,
        "turn_cards": rules.turn_cards,
    }
