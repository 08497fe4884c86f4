"""Takes a scene apart into shapes, each with all that it inherits or has by reference."""

import re
from cmath import rect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from math import radians
from xml.etree import ElementTree

from media import art

#: The x, y, width and height of a part of a scene.
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Frame:
    """Where a shape's origin lies in the scene, and a step along each of its axes."""

    origin: complex = 0
    across: complex = 1
    down: complex = 1j

    @property
    def scale(self) -> float:
        return abs(self.across)

    def point(self, x: float, y: float) -> complex:
        return self.origin + x * self.across + y * self.down

    def moved(self, transform: str) -> "Frame":
        frame = self
        for step, arguments in re.findall(r"(\w+)\(([^)]*)\)", transform):
            frame = frame._step(step, *map(float, arguments.replace(",", " ").split()))
        return frame

    def _step(self, step: str, first: float, *more: float) -> "Frame":
        if step == "translate":
            return replace(self, origin=self.point(first, more[0] if more else 0))
        if step == "scale":
            return Frame(self.origin, self.across * first, self.down * (more[0] if more else first))
        if step != "rotate":
            raise ValueError(f"A drawing can't be printed with the transform {step!r}.")
        x, y = more or (0, 0)
        turn = rect(1, radians(first))
        across = self.across * turn.real + self.down * turn.imag
        down = self.down * turn.real - self.across * turn.imag
        return Frame(self.point(x, y) - x * across - y * down, across, down)


@dataclass(frozen=True)
class Shape:
    tag: str
    attributes: Mapping[str, str]
    frame: Frame
    #: The product's drawing that it is a part of, or "".
    drawing: str = ""
    text: str = ""

    def number(self, name: str, default: float = 0) -> float:
        return float(self.attributes.get(name, default))

    def having(self, changes: Mapping[str, object]) -> "Shape":
        changed = {name: str(value) for name, value in changes.items()}
        return replace(self, attributes={**self.attributes, **changed})


def shapes_of(scene: str, box: Box) -> list[Shape]:
    """From the back to the front. A drawing that lies wholly outside the box is left out."""
    # A name may hold control characters, which a page takes and XML doesn't.
    root = ElementTree.fromstring(re.sub(r"[\x00-\x1f\ufffe\uffff]", " ", f"<g>{scene}</g>"))
    return list(_within(root, Shape("g", {"fill": "#000", "stroke": "none"}, Frame()), box))


def _within(element: ElementTree.Element, parent: Shape, box: Box) -> Iterator[Shape]:
    own = {k: v for k, v in element.items() if k not in ("id", "data-box", "data-door")}
    frame = parent.frame.moved(own.pop("transform", ""))
    tag = element.tag.rpartition("}")[2]
    used = art.drawing_at(own.pop("href")) if tag == "use" else None
    shape = Shape(tag, {**parent.attributes, **own}, frame, parent.drawing, element.text or "")
    if used:
        if _overlaps(frame, used.box, box):
            yield from _within(used.element, replace(shape, drawing=used.name), box)
    elif tag == "g":
        for child in element:
            yield from _within(child, shape, box)
    else:
        colour = shape.attributes.get("color", "#000")
        yield shape.having({k: colour for k, v in shape.attributes.items() if v == "currentColor"})


def _overlaps(frame: Frame, own: tuple[float, ...], box: Box) -> bool:
    left, top, width, height = own
    corners = [frame.point(x, y) for x in (left, left + width) for y in (top, top + height)]
    xs, ys = [c.real - box[0] for c in corners], [c.imag - box[1] for c in corners]
    return max(xs) > -2 and min(xs) < box[2] + 2 and max(ys) > -2 and min(ys) < box[3] + 2
