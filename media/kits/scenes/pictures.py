"""Writes shapes as an SVG file. Words are handed over apart, to be set like all other text."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from typing import TypedDict
from xml.etree import ElementTree

from media import svg
from media.kits.scenes.shapes import Box, Shape


class _Words(TypedDict):
    """The middle of a line, and its size, as shares of the picture's width."""

    text: str
    x: float
    y: float
    size: float
    fill: str


class Picture(TypedDict):
    """What `drawn` takes in Typst."""

    file: str
    #: In millimetres.
    width: float
    height: float
    words: list[_Words]


def as_file(shapes: Sequence[Shape], box: Box, jpeg: Callable[[str], bytes]) -> bytes:
    root = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=svg.numbers(box))
    for shape in shapes:
        if shape.tag != "text":
            ElementTree.SubElement(root, shape.tag, _attributes(shape, jpeg))
    return ElementTree.tostring(root)


def words_in(shapes: Sequence[Shape], box: Box) -> list[_Words]:
    left, top, width, _ = box
    return [
        _Words(
            text=shape.text,
            x=(at.real - left) / width,
            y=(at.imag - top) / width,
            size=shape.number("font-size") * shape.frame.scale / width,
            fill=shape.attributes["fill"],
        )
        for shape in shapes
        if shape.tag == "text"
        for at in [shape.frame.point(shape.number("x"), shape.number("y"))]
    ]


def _attributes(shape: Shape, jpeg: Callable[[str], bytes]) -> dict[str, str]:
    attributes, frame = dict(shape.attributes), shape.frame
    if shape.tag == "image":
        data = jpeg(attributes["href"].rpartition("/")[2])
        attributes["href"] = f"data:image/jpeg;base64,{b64encode(data).decode()}"
    if opacity := attributes.pop("opacity", None):
        # A faint fill with a faint edge would be a layer of its own, and a town has thousands.
        is_filled = attributes["fill"] != "none"
        if is_filled and attributes["stroke"] != "none":
            # A shadow moves out by what it loses with its edge.
            attributes["stroke"], frame = "none", frame.moved("translate(0.5 1)")
        attributes["fill-opacity" if is_filled else "stroke-opacity"] = opacity
    steps = (part for at in (frame.across, frame.down, frame.origin) for part in (at.real, at.imag))
    return attributes | {"transform": f"matrix({svg.numbers(steps)})"}
