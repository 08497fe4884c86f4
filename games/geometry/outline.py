"""The edge of a flat thing, in millimetres, with x to the right and y downwards."""

from typing import TYPE_CHECKING, Annotated, NamedTuple, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, model_validator

if TYPE_CHECKING:
    from shapely import Polygon

MAX_POINTS = 500
MAX_MILLIMETRES = 10_000

#: Anything smaller could not be felt, drawn or scaled up.
MIN_MILLIMETRES = 1

Point: TypeAlias = tuple[float, float]

_Length = Annotated[float, Field(ge=-MAX_MILLIMETRES, le=MAX_MILLIMETRES)]
_Ring = Annotated[
    tuple[tuple[_Length, _Length], ...], Field(min_length=3, max_length=MAX_POINTS, fail_fast=True)
]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Outline(BaseModel):
    """One outer ring and any holes. A ring closes by itself: its first point isn't repeated."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    outer: _Ring
    holes: tuple[_Ring, ...] = Field((), max_length=MAX_POINTS // 3, fail_fast=True)

    @model_validator(mode="after")
    def _is_small_enough(self) -> Self:
        count = sum(map(len, self.rings))
        if count > MAX_POINTS:
            raise ValueError(f"an outline has at most {MAX_POINTS} points, and this has {count}")
        return self

    @property
    def rings(self) -> tuple[tuple[Point, ...], ...]:
        return (self.outer, *self.holes)

    @property
    def box(self) -> Box:
        xs, ys = zip(*self.outer, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def polygon(self) -> "Polygon":
        from shapely import Polygon

        return Polygon(self.outer, self.holes)

    def is_valid(self) -> bool:
        """Whether it encloses something, no edge crosses another, and every hole lies inside."""
        box = self.box
        if max(box.width, box.height) < MIN_MILLIMETRES:
            return False
        polygon = self.polygon()
        return polygon.is_valid and polygon.area > 1e-4 * max(box.width, box.height) ** 2
