"""How each thing that a doll wears or holds is drawn, and where its colour's shape goes."""

from collections.abc import Iterable
from dataclasses import dataclass

from media.town.colours import PAINTS, Paint

#: The x, y and scale of a shape.
_Mark = tuple[float, float, float]

#: From back to front: the mark on the thing as worn, and on the thing by itself.
_MARKS: dict[str, tuple[_Mark, _Mark]] = {
    "trousers": ((-5.2, 26, 0.25), (-11, 8, 0.55)),
    "boots": ((5.6, 34, 0.27), (-17.5, 8, 0.6)),
    "skirt": ((0, 20.5, 0.34), (0, 5, 0.8)),
    "coat": ((-7.5, 5.5, 0.27), (-8, 2, 0.55)),
    "belt": ((6.8, 12.7, 0.19), (-24, 0, 0.42)),
    "tie": ((0, 5, 0.25), (0, 12, 0.62)),
    "ball": ((21, 31, 0.3), (0, 0, 0.95)),
    "balloon": ((22, -31, 0.36), (1, -11, 0.85)),
    "flower": ((-22, -5, 0.2), (0, -9, 0.5)),
    "book": ((23, -0.5, 0.3), (3.5, -5, 0.95)),
    "bag": ((-20.3, 26.5, 0.38), (0, 10, 0.9)),
    "gloves": ((-18.3, 12, 0.25), (-17, 4, 0.6)),
    "scarf": ((-7.8, 2.5, 0.24), (-10.5, 8, 0.6)),
    "hat_colour": ((0, -25.5, 0.48), (0, -9, 0.68)),
    "bow": ((-25, -13, 0.3), (16, -4, 0.55)),
    "earrings": ((-23, 15, 0.32), (-14, 12, 0.6)),
}
#: These are drawn with the head, so that they show wherever it does.
ON_THE_HEAD = ("hat_colour", "bow", "earrings")


@dataclass(frozen=True)
class Garment:
    """A thing in a colour. With no colour it is any thing of its kind, as in "has a scarf"."""

    thing: str
    colour: str = ""

    @property
    def paint(self) -> Paint:
        if not self.colour:
            return Paint("#FFF8E8", "", "")
        paint = PAINTS[self.colour]
        # A flower's shape lies on its pale middle.
        return paint._replace(shape_fill="#3A2A3F") if self.thing == "flower" else paint

    @property
    def mark(self) -> _Mark:
        return _MARKS[self.thing][0]

    @property
    def mark_alone(self) -> _Mark:
        return _MARKS[self.thing][1]


def layered(garments: Iterable[Garment]) -> list[Garment]:
    order = list(_MARKS)
    return sorted(garments, key=lambda garment: order.index(garment.thing))
