"""What an editor writes for Feel & Find. A household item is a figure like any other."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from games.geometry.outline import Outline
from games.packs import limits
from games.packs.parts import UNIQUE_IDS, Name, Pack, Part


class Figure(Part):
    name: Name = ""
    outline: Outline | None = Field(None, description="In millimetres; null while unfinished")
    favourite: bool = Field(default=False, description="Goes into a pouch before the others do")


class Pouches(Pack):
    game: Literal["pouch"] = "pouch"

    figures: Annotated[list[Figure], UNIQUE_IDS] = Field([], max_length=limits.MAX_FIGURES)

    @cached_property
    def figure(self) -> dict[str, Figure]:
        return {figure.id: figure for figure in self.figures}

    @cached_property
    def outlines(self) -> dict[str, Outline]:
        """The figures that can be played with, by id and in the pack's order."""
        return {f.id: f.outline for f in self.figures if f.outline and f.outline.is_valid()}
