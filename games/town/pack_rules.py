"""The rules that an editor sets for her town."""

from typing import Literal, get_args

from pydantic import Field

from games.packs.parts import Record

Spell = Literal["fly", "bridge", "crossroads", "clock", "ward"]
SPELLS: tuple[Spell, ...] = get_args(Spell)


class Rules(Record):
    minutes_a_turn: int = Field(20, ge=5, le=60)
    real_minutes: int = Field(45, ge=5, le=240, description="How long a day lasts in real time")
    forest_children: int = Field(2, ge=0, le=2)
    easy_keeps_forest_children: bool = False
    second_child: bool = Field(default=False, description="A pet may take a second child along")
    small_steps: bool = Field(default=True, description="Prefer hints that rule out one to three")
