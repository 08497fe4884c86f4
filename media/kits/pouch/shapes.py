"""An outline as it lies on paper. It may be turned to fit, and is never scaled here."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from games.geometry.outline import Outline
from media import svg
from media.kits.press import Size

_STEP_DEGREES = 3


@dataclass(frozen=True)
class Shape:
    outline: Outline
    degrees: float = 0

    @cached_property
    def _box(self) -> tuple[float, float, float, float]:
        cos, sin = math.cos(math.radians(self.degrees)), math.sin(math.radians(self.degrees))
        xs = [x * cos - y * sin for x, y in self.outline.outer]
        ys = [x * sin + y * cos for x, y in self.outline.outer]
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    @property
    def size(self) -> Size:
        return Size(*self._box[2:])

    def fits(self, room: Size) -> bool:
        return self.size.width <= room.width and self.size.height <= room.height

    def turned_to_fit(self, room: Size) -> "Shape | None":
        """Upright if it can be, else on its side, else slanted as little as need be."""
        if max(self.size) > math.hypot(*room):
            return None
        return next((shape for shape in self.turns() if shape.fits(room)), None)

    def turns(self) -> Iterator["Shape"]:
        yield self
        yield from self._other_turns

    @cached_property
    def _other_turns(self) -> list["Shape"]:
        slants = sorted(range(-87, 90, _STEP_DEGREES), key=abs)[1:]
        return [Shape(self.outline, degrees) for degrees in (-90, *slants)]

    def transform(self) -> str:
        """Puts the outline's path into a box of its size, at the origin."""
        return svg.transform(-self._box[0], -self._box[1], rotate=self.degrees)
