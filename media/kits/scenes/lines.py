"""The same drawings as outlines, which save ink and can be coloured in."""

from collections.abc import Iterable, Iterator

from games.town.looks import SHIRTS
from media.kits.scenes.shapes import Shape
from media.town.colours import PAINTS

INK, _PAPER, _GREY = "#3A2A3F", "#FFFFFF", "#DAD7E0"
_WATER, _PALE_WATER = "#4DB2DC", "#E6F1F7"
_DARK = {INK, "#241A28"}
#: In millimetres: an outline, and the widest stroke that stays a single line.
_PEN, _WIDEST_LINE = 0.28, 1.1
#: The shapes that stand for colours. They are solid, as nothing else tells shirts apart.
_SIGNS = {f"dolls/{shirt}" for shirt in SHIRTS} | {paint.shape for paint in PAINTS.values()}
_SOLID = _SIGNS | {"things/turntable-arrow"}
_ONLY_TINTS = {"things/forest-floor", "things/pond-shine"}
#: Left white, they would look like a part of the face.
_WHISKERS = {"signs/beard", "signs/beard-worn", "signs/moustache", "signs/moustache-worn"}
#: Fills that say where nobody may pass: a crossroad's closed sides, a barrier's stripes, water.
_SHADED = {
    ("", "#6A5C94"): _GREY,
    ("things/barrier", "#D93B30"): INK,
    ("", _WATER): _PALE_WATER,
    ("things/pond", _WATER): _PALE_WATER,
}


def in_lines(shapes: Iterable[Shape], mm: float, kept: str = "") -> Iterator[Shape]:
    """`mm` is the size of the scene's unit. Hair of the colour `kept` stays in that colour."""
    for shape in shapes:
        if "data-keep-colour" in shape.attributes:
            yield shape
        elif shape.tag == "text":
            yield shape.having({"fill": INK})
        elif shape.tag == "image":
            yield shape
        elif not _is_a_tint(shape):
            yield from _outlined(shape, _PEN / mm / shape.frame.scale, kept)


def _is_a_tint(shape: Shape) -> bool:
    is_marked = shape.attributes.get("class") == "tint" or shape.drawing in _ONLY_TINTS
    return is_marked or shape.number("opacity", 1) < 1


def _outlined(shape: Shape, pen: float, kept: str) -> Iterator[Shape]:
    fill, width = shape.attributes["fill"], shape.number("stroke-width", 1)
    # Small things get a finer pen, or their lines would run together.
    line = {"stroke": INK, "stroke-width": round(min(pen, 1.5), 2), "stroke-linejoin": "round"}
    if "stroke-opacity" in shape.attributes:
        line["stroke-opacity"] = 1
    if shape.drawing in _SOLID or _is_a_dot(shape):
        paints = ("fill", "stroke")
        yield shape.having({name: INK for name in paints if shape.attributes[name] != "none"})
    elif fill == _WATER and shape.drawing.startswith("things/bridge"):
        # It hides the path under a raised bridge, and with an edge it would look like a deck.
        yield shape.having({"fill": _PALE_WATER, "stroke": "none"})
    elif fill != "none":
        is_kept = fill == kept and shape.drawing.endswith(("-front", "-back", "-worn"))
        plain = _GREY if shape.drawing in _WHISKERS else _PAPER
        inside = fill if is_kept else _SHADED.get((shape.drawing, fill), plain)
        yield shape.having({**line, "fill": inside, "paint-order": "normal"})
    elif width * _PEN / pen > _WIDEST_LINE and "stroke-dasharray" not in shape.attributes:
        edge = min(pen, 1.5)
        inside = _SHADED.get((shape.drawing, shape.attributes["stroke"]), _PAPER)
        yield shape.having({"stroke": INK, "stroke-width": round(width + edge, 2)})
        yield shape.having({"stroke": inside, "stroke-width": round(width - edge, 2)})
    else:
        yield shape.having(line)


def _is_a_dot(shape: Shape) -> bool:
    """An eye, a nose, or a pip of the die."""
    radius = shape.number("r") or shape.number("rx")
    if shape.tag not in ("circle", "ellipse"):
        return False
    is_a_pip = shape.drawing.removeprefix("things/die-").isdigit()
    return is_a_pip or (radius <= 5.5 and shape.attributes["fill"] in _DARK)
