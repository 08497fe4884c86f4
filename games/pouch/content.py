"""What an editor writes for Feel & Find. A household item is a figure like any other."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from games.geometry.outline import Outline
from games.packs import limits
from games.packs.parts import Id, MediaName, Name, Pack, Part, Parts, Record

MAX_TAPS = 50

_Share = Annotated[float, Field(ge=0, le=1)]


class Backdrop(Record):
    """The photo that an outline was traced from, as it lies under it. It is never published."""

    picture: MediaName
    left: float
    top: float
    width: float = Field(gt=0)
    height: float = Field(gt=0)


class Source(Record):
    """The picture that a figure came from, and what the editor has said about it.

    It is in the draft so that a tap is undone like any edit. It is no part of the pack format.
    """

    #: The site's record of the trace that the outline came from.
    trace: Id
    #: The whole photo, cleaned. An SVG leaves none.
    picture: MediaName | None = None
    #: Across, down, and whether that place belongs to the thing.
    taps: tuple[tuple[_Share, _Share, bool], ...] = Field((), max_length=MAX_TAPS, fail_fast=True)
    #: Whether the photo shows a pen line. None leaves it to the tracer.
    drawing: bool | None = None
    #: The digest of an outline, changed by hand, that she has agreed to lose.
    may_replace: Id | None = None


class Figure(Part):
    name: Name = ""
    outline: Outline | None = Field(None, description="In millimetres; null while unfinished")
    favourite: bool = Field(default=False, description="Goes into a pouch before the others do")
    true_size: bool = Field(default=False, description="The outline's size was measured or typed")
    photo: MediaName | None = Field(None, description="Shown on the card")
    word_only: bool = Field(default=False, description="Is finished with no outline and no photo")
    backdrop: Backdrop | None = Field(None, description="In millimetres; only in a draft")
    source: SkipJsonSchema[Source | None] = Field(None, exclude_if=lambda source: source is None)

    @property
    def is_just_a_word(self) -> bool:
        return self.word_only and not (self.outline or self.photo)


class Pouches(Pack):
    game: Literal["pouch"] = "pouch"

    figures: Parts[Figure] = Field([], max_length=limits.MAX_FIGURES)

    @cached_property
    def figure(self) -> dict[str, Figure]:
        return {figure.id: figure for figure in self.figures}

    @cached_property
    def outlines(self) -> dict[str, Outline]:
        """The figures that can be played with, by id and in the pack's order."""
        return {f.id: f.outline for f in self.figures if f.outline and f.outline.is_valid()}

    def pictures(self) -> set[str]:
        backdrops = {figure.backdrop.picture for figure in self.figures if figure.backdrop}
        sources = {f.source.picture for f in self.figures if f.source and f.source.picture}
        return backdrops | sources | {figure.photo for figure in self.figures if figure.photo}

    def with_pictures(self, new_names: Mapping[str, str]) -> Self:
        return self._with(
            f.model_copy(update={"photo": f.photo and new_names.get(f.photo, f.photo)})
            for f in self.figures
        )

    def for_others(self) -> Self:
        private = {"backdrop": None, "source": None}
        figures = (figure.model_copy(update=private) for figure in self.figures)
        return super().for_others()._with(figures)

    def _with(self, figures: Iterable[Figure]) -> Self:
        copy = self.model_copy(update={"figures": list(figures)})
        vars(copy).pop("figure", None)  # It was copied too, and holds the old figures.
        return copy
