"""What the players choose, and what each level means (T21, T24)."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from games.players import Level, Pet, each_once

MAX_PETS = 4


@dataclass(frozen=True, slots=True)
class Difficulty:
    hints: int
    fairy_percent: int
    goblin_percent: int
    #: Pieces of advice dealt in front of keys and toys, for every ten children.
    advice: int
    stolen_minutes: int


DIFFICULTY: dict[Level, Difficulty] = {
    "little": Difficulty(hints=2, fairy_percent=15, goblin_percent=10, advice=0, stolen_minutes=0),
    "easy": Difficulty(hints=3, fairy_percent=15, goblin_percent=5, advice=2, stolen_minutes=20),
    "medium": Difficulty(hints=4, fairy_percent=12, goblin_percent=10, advice=1, stolen_minutes=20),
    "hard": Difficulty(hints=5, fairy_percent=6, goblin_percent=18, advice=1, stolen_minutes=20),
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

    @property
    def little(self) -> bool:
        return self.level == "little"

    @property
    def difficulty(self) -> Difficulty:
        return DIFFICULTY[self.level]

    @property
    def has_clock(self) -> bool:
        return self.clock and not self.little

    @property
    def from_memory(self) -> bool:
        return self.memory and not self.little

    @property
    def turns_cards(self) -> bool:
        return self.level in ("little", "easy") if self.turn_cards is None else self.turn_cards
