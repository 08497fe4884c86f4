"""What an editor writes for Feel & Find. A household item is a figure like any other."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from games.geometry.outline import Outline
from games.packs import limits
from games.packs.parts import UNIQUE_IDS, MediaName, Name, Pack, Part, Record


class Backdrop(Record):
    """The photo that an outline was traced from, as it lies under it. It is never published."""

    picture: MediaName
    left: float
    top: float
    width: float = Field(gt=0)
    height: float = Field(gt=0)


class Figure(Part):
    name: Name = ""
    outline: Outline | None = Field(None, description="In millimetres; null while unfinished")
    favourite: bool = Field(default=False, description="Goes into a pouch before the others do")
    true_size: bool = Field(default=False, description="The outline's size was measured or typed")
    photo: MediaName | None = Field(None, description="Shown on the card")
    backdrop: Backdrop | None = Field(None, description="In millimetres; only in a draft")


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
