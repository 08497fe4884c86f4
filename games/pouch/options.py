"""What the players choose before a game, and what each level means."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field

from games.packs import limits
from games.packs.parts import Id, Record
from games.players import PETS, Level, Pet, each_once

#: As many as a phone can show, each large enough to tap.
MAX_POUCHES = 10
MAX_ROUNDS = 20

Pick: TypeAlias = Literal["chance", "different", "alike", "chosen"]
Cue: TypeAlias = Literal["picture", "word"]


@dataclass(frozen=True, kw_only=True)
class _LevelRules:
    pouches: int
    pick: Pick
    #: How far a figure may lie from upright, in degrees to either side.
    tilt: int
    trail_stays: bool = False
    #: With so few cards the stack would be gone in one round, so such a game lasts this long.
    fixed_rounds: int | None = None


LEVEL_RULES: dict[Level, _LevelRules] = {
    "little": _LevelRules(pouches=3, pick="different", tilt=5, trail_stays=True, fixed_rounds=3),
    "easy": _LevelRules(pouches=5, pick="different", tilt=8),
    "medium": _LevelRules(pouches=8, pick="chance", tilt=15),
    "hard": _LevelRules(pouches=8, pick="chance", tilt=180),
}


class Options(Record):
    """Where a choice is None, the level decides."""

    pets: Annotated[list[Pet], AfterValidator(each_once)] = Field(
        ["cat", "dog"], min_length=1, max_length=len(PETS)
    )
    level: Level = "medium"
    race: bool = False
    practise: bool = False

    pick: Pick | None = None
    chosen: list[Id] = Field([], max_length=limits.MAX_FIGURES)
    pouches: int | None = Field(None, ge=limits.MIN_FIGURES, le=MAX_POUCHES)

    one_hand: list[Pet] = Field([], max_length=len(PETS))
    swapping: bool = False
    rounds: int | None = Field(None, ge=1, le=MAX_ROUNDS)

    cue: Cue = "picture"
    #: With no score nobody wins, and a card that was missed doesn't come back.
    score: bool = True
    prompts: bool = True
