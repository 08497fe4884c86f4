"""Finds the shapes at the bottom of a drawing that only lie behind its figure."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

import numpy as np
import shapely
import shapely.affinity
from numpy.typing import NDArray
from shapely import Polygon

from games.geometry.outline import Box
from games.geometry.polygons import extent
from media.tracing.svg.document import GROUPS, SHAPES, Document
from media.tracing.svg.easel import Easel
from media.tracing.svg.ink import Colour, polygons_in
from media.tracing.svg.joining import clusters

_PIXELS = 400
_MOST_LAYERS = 4


@dataclass
class Backdrop:
    shapes: list[Element] = field(default_factory=list)
    #: Of its top layer, if that is of one colour.
    colour: Colour | None = None
    #: Whether it could as well be the figure, with a picture on it.
    is_a_plate: bool = False


def find_backdrop(document: Document, easel: Easel, page: Box) -> Backdrop:
    shapes = list(dict.fromkeys(_in_paint_order(document.root, document)))
    backdrop, began_with_a_band = Backdrop(), False
    left: list[Polygon] = []
    for _ in range(_MOST_LAYERS):
        count = len(backdrop.shapes)
        if len(shapes) - count < 2:
            break
        end, layer = _lowest_layer(easel, page, shapes, count)
        parts = polygons_in(layer[..., 3] > 0)
        if len(parts) != 1 or _fullness(Polygon(parts[0].exterior)) < 0.7:
            break
        above = easel.draw(page, _PIXELS, shapes[:end])
        [shape], rest, colour = parts, polygons_in(above[..., 3] > 0), _colour(layer)
        # Shapes of one colour are seen as one figure, unless they are white on white.
        if not rest or (colour and not _is_white(colour) and _is_all(above, layer)):
            break
        whole = shapely.box(0, 0, layer.shape[1], layer.shape[0])
        if not _is_a_wall(shape, whole, rest, colour, is_lowest=not count):
            if _is_a_border(shape, whole, rest):
                colour = backdrop.colour
            elif not _is_a_plate(shape, whole, rest):
                break
            backdrop.is_a_plate = True
        backdrop.shapes, backdrop.colour = shapes[:end], colour
        left = rest
        began_with_a_band |= not count and _is_a_band(shape, whole, rest)
    # Bands with nothing on them are a flag, and that is the figure.
    is_a_flag = began_with_a_band and all(map(_is_a_rectangle, left)) and _touch(left, whole)
    return Backdrop() if is_a_flag else backdrop


def _in_paint_order(element: Element, document: Document) -> Iterator[Element]:
    used = document.by_id.get(element.get("href", "")[1:]) if element.tag == "use" else None
    if used is not None and used.tag in GROUPS:
        yield from _in_paint_order(used, document)
    elif element.tag in SHAPES or element.tag == "use":
        yield element
    elif element.tag in GROUPS:
        for child in element:
            if child.tag != "symbol":
                yield from _in_paint_order(child, document)


def _lowest_layer(
    easel: Easel, page: Box, shapes: list[Element], start: int
) -> tuple[int, NDArray[np.uint8]]:
    """The first shape from `start` on that shows, and where it ends. Only drawing tells which."""

    def drawn(end: int) -> NDArray[np.uint8]:
        return easel.draw(page, _PIXELS, shapes[:start] + shapes[end:])

    end = start + 1
    if (layer := drawn(end))[..., 3].any():
        return end, layer
    end = bisect_left(
        range(len(shapes)), True, lo=end, key=lambda at: bool(drawn(at)[..., 3].any())
    )
    return end, drawn(end)


def _paints(layer: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.asarray(layer[layer[..., 3] == layer[..., 3].max()])


def _is_all(above: NDArray[np.uint8], layer: NDArray[np.uint8]) -> bool:
    return bool((_paints(above) == np.median(_paints(layer), axis=0)).all())


def _is_white(colour: Colour | None) -> bool:
    return colour is not None and min(colour) > 245


def _colour(layer: NDArray[np.uint8]) -> Colour | None:
    colours = _paints(layer)[:, :3]
    usual = np.median(colours, axis=0)
    red, green, blue = map(int, usual)
    return (red, green, blue) if (colours == usual).all(axis=1).mean() > 0.8 else None


def _is_a_wall(
    shape: Polygon, page: Polygon, rest: list[Polygon], colour: Colour | None, *, is_lowest: bool
) -> bool:
    """A rectangle that fills the page, or is white paper under all else, or is the ground."""
    if not _is_a_rectangle(shape):
        return False
    if not is_lowest:
        return _touch([shape], page)
    is_paper = _is_white(colour) and _holds(shape, rest)
    return is_paper or _spans(shape, page, 0.96) or _is_a_band(shape, page, rest)


def _is_a_band(shape: Polygon, page: Polygon, rest: list[Polygon]) -> bool:
    """Such as a sky: it runs along the page's edge, and fills the page with what lies on it."""
    fills = shapely.union_all([shape, *rest]).area > 0.97 * page.area
    return bool(fills) and not _spans(shape, page, 0.96) and _touch([shape], page)


def _touch(shapes: list[Polygon], page: Polygon) -> bool:
    """Whether they lie along much of the page's edge."""
    along = page.exterior.intersection(shapely.union_all(shapes).buffer(2))
    return bool(along.length > page.exterior.length * 0.3)


def _is_a_border(shape: Polygon, page: Polygon, rest: list[Polygon]) -> bool:
    """A thin line round the page, with a solid figure in it. Round a loop it is a cutter's line."""
    inside = Polygon(shape.exterior)
    return (
        shape.area < 0.1 * inside.area
        and _spans(shape, page, 0.9)
        and _is_a_rectangle(inside)
        and _holds(inside, rest)
        and rest[0].buffer(-0.05 * extent(shape)).area > 0
    )


def _is_a_plate(shape: Polygon, page: Polygon, rest: list[Polygon]) -> bool:
    """A rectangle, or a rounded square or disc as large as the page, with one emblem in its middle.

    A face, a die and a button have several marks, and a coin or a target has its own shape again.
    """
    is_plain = _is_a_rectangle(shape) or (_spans(shape, page, 0.85) and _is_rounded(shape))
    if not is_plain or not _holds(shape, rest):
        return False
    groups = [shapely.union_all(group) for group in clusters(rest, 0.16)]
    emblem = groups[0]
    hull = emblem.convex_hull
    filled = max(Polygon(piece.exterior).area for piece in rest)
    is_an_echo = filled > 0.97 * hull.area and abs(_fullness(hull) - _fullness(shape)) < 0.03
    is_an_eye = filled > 0.97 * hull.area and abs(_fullness(hull) - np.pi / 4) < 0.03
    least = 0.3 if _spans(shape, page, 0.85) and not is_an_eye else 0.55
    return bool(
        emblem.area > 0.9 * sum(group.area for group in groups)
        and not is_an_echo
        and extent(emblem) > least * extent(shape)
        and emblem.envelope.centroid.distance(shape.centroid) < 0.1 * extent(shape)
    )


def _fullness(shape: shapely.Geometry) -> float:
    return float(shapely.area(shape) / shapely.envelope(shape).area)


def _is_a_rectangle(shape: Polygon) -> bool:
    return not shape.interiors and bool(shape.buffer(2, join_style="mitre").covers(shape.envelope))


def _is_rounded(shape: Polygon) -> bool:
    turned = shapely.affinity.rotate(shape, 90)
    return bool(
        shape.area > 0.985 * shape.convex_hull.area
        and shape.intersection(turned).area > 0.97 * shape.area
    )


def _holds(shape: Polygon, rest: list[Polygon]) -> bool:
    return bool(shapely.contains(shape.buffer(-1), rest).all())


def _spans(shape: Polygon, page: Polygon, share: float) -> bool:
    left, top, right, bottom = shape.bounds
    return right - left >= share * page.bounds[2] and bottom - top >= share * page.bounds[3]
