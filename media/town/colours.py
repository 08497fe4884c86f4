"""The colours that a child can name. Each has a shape, so that colour is never the only sign."""

from typing import NamedTuple

_INK, _WHITE = "#3A2A3F", "#FFFFFF"


class Paint(NamedTuple):
    fill: str
    #: The drawing that stands for this colour, and its own colour on top of `fill`.
    shape: str
    shape_fill: str


PAINTS = {
    "white": Paint(_WHITE, "dolls/circle", _INK),
    "red": Paint("#D93B30", "dolls/heart", _WHITE),
    "yellow": Paint("#FFCB33", "dolls/triangle", _INK),
    "blue": Paint("#1F4AA6", "dolls/square", _WHITE),
    "green": Paint("#1B8560", "dolls/tree", _WHITE),
    "orange": Paint("#F58B2E", "dolls/fish", _INK),
    "pink": Paint("#F8A5C2", "dolls/flower", _INK),
    "sky": Paint("#62C3EE", "dolls/drop", _INK),
    "purple": Paint("#B06AD8", "dolls/bolt", _INK),
    "black": Paint(_INK, "dolls/plus", _WHITE),
    "brown": Paint("#8A5636", "clothes/ring", _WHITE),
    "grey": Paint("#A5A3B0", "clothes/diamond", _INK),
}

_SHIRT_COLOURS = {
    "circle": "white", "heart": "red", "triangle": "yellow", "square": "blue",
    "tree": "green", "fish": "orange", "flower": "pink", "drop": "sky",
    "bolt": "purple", "plus": "black", "stripes": "yellow", "rainbow": "blue",
    "note": "red", "crown": "white", "bow": "sky", "umbrella": "black",
}  # fmt: skip


def shirt_paint(shirt: str) -> Paint:
    """A shirt that is left off the cards is "": it is plain, and has no shape."""
    if not shirt:
        return Paint("#D9BB8C", "", _INK)
    return PAINTS[_SHIRT_COLOURS[shirt]]._replace(shape=f"dolls/{shirt}")
