"""The rules that an editor sets for her town."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from games.packs import limits
from games.packs.parts import Record
from games.players import Level

Spell = Literal["fly", "bridge", "crossroads", "clock", "ward"]
SPELLS: tuple[Spell, ...] = get_args(Spell)

SHORTEST_TURN, LONGEST_TURN = 5, 60
SHORTEST_DAY, LONGEST_DAY = 5, 240

# Together they stay under a hundred, and the goblin can't undo more than the players get done.
_Percent = Annotated[int, Field(ge=0, le=40)]


class FairyChances(Record):
    """After how many turns in a hundred the fairy comes."""

    little: _Percent = 15
    easy: _Percent = 15
    medium: _Percent = 12
    hard: _Percent = 6


class GoblinChances(Record):
    """After how many turns in a hundred the goblin comes."""

    little: _Percent = 10
    easy: _Percent = 5
    medium: _Percent = 10
    hard: _Percent = 18


class Rules(Record):
    minutes_a_turn: int = Field(20, ge=SHORTEST_TURN, le=LONGEST_TURN)
    real_minutes: int = Field(
        45, ge=SHORTEST_DAY, le=LONGEST_DAY, description="How long a day lasts in real time"
    )
    most_toys: int = Field(limits.MAX_TOYS, ge=1, le=limits.MAX_TOYS, description="In one game")
    fairy: FairyChances = FairyChances()
    goblin: GoblinChances = GoblinChances()
    spells: list[Spell] = Field(
        list(SPELLS), max_length=len(SPELLS), description="With none, no star is dealt"
    )
    forest_children: int = Field(2, ge=0, le=2)
    easy_keeps_forest_children: bool = False
    second_child: bool = Field(default=False, description="A pet may take a second child along")
    small_steps: bool = Field(default=True, description="Prefer hints that rule out one to three")

    # The players may choose otherwise for each of the rest.
    level: Level = "medium"
    clock: Literal["turns", "real", "none"] = "turns"
    memory: bool = False
    place_children: bool = False
    turn_cards: bool | None = Field(None, description="By the radio. If null, the level decides")
