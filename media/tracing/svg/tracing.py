"""Draws an SVG without its backdrop, closely enough to measure, and makes things of its figures."""

import re

import numpy as np
import shapely
import shapely.affinity
from PIL.Image import Image
from shapely import Polygon

from games.geometry.outline import MAX_MILLIMETRES, MIN_MILLIMETRES, Box
from games.geometry.polygons import extent, largest_piece, outline_of
from games.messages import Message
from media.tracing.results import USUAL_MILLIMETRES, Thing, Traced
from media.tracing.svg.backdrop import Backdrop, find_backdrop
from media.tracing.svg.document import Document
from media.tracing.svg.easel import Easel, easel_for
from media.tracing.svg.figures import figures_in
from media.tracing.svg.ink import ink_in
from media.tracing.svg.page import MM_TO_A_PIXEL, Page, page_of
from media.tracing.svg.refusals import NoFigure

_OVERVIEW = 800
_PIXELS_TO_A_MM, _LEAST_PIXELS, _MOST_PIXELS = 14, 1200, 4000
_LEAST_WIDTH = 0.004


def trace_document(document: Document) -> Traced:
    page = page_of(document.root)
    with easel_for(document.root, page) as easel:
        backdrop = find_backdrop(document, easel, page.drawn)
        box = _drawn_part(easel, page, backdrop)
        if box is None:
            code = "svg_only_links" if document.had_links else "svg_blank"
            raise NoFigure("svg_only_a_picture" if document.had_pictures else code)
        millimetres = max(box.width, box.height) * MM_TO_A_PIXEL
        pixels = int(np.clip(millimetres * _PIXELS_TO_A_MM, _LEAST_PIXELS, _MOST_PIXELS))
        whole = easel.draw(box, pixels, backdrop.shapes)
        unstroked = None
        if _may_be_stroked(document):
            unstroked = easel.draw(box, pixels, backdrop.shapes, lines=False)

    has_text = any("".join(text.itertext()).strip() for text in document.root.iter("text"))
    ink = ink_in(whole, unstroked, backdrop.colour)
    figures, is_guessed = figures_in(ink, is_an_icon=page.is_an_icons, is_lettering=has_text)
    doubts = [
        Message(code)
        for code, applies in {
            "svg_plate": backdrop.is_a_plate,
            "svg_text": has_text,
            "svg_lines": is_guessed,
            "svg_pictures": document.had_pictures or document.had_links,
        }.items()
        if applies
    ]
    step, left, top = millimetres / pixels, box.left * MM_TO_A_PIXEL, box.top * MM_TO_A_PIXEL
    in_mm = [shapely.affinity.affine_transform(f, [step, 0, 0, step, left, top]) for f in figures]
    things = _things(in_mm, doubts, is_true_size=page.is_true_size)
    return Traced(things, page.width * MM_TO_A_PIXEL, page.height * MM_TO_A_PIXEL, "svg")


def trace_transparent(rgba: Image) -> Traced:
    from PIL.Image import Resampling

    if (drawn := rgba.getchannel("A").getbbox()) is None:
        raise NoFigure("all_transparent")
    # A small picture's soft edge says where between two pixels the edge lies.
    part = rgba.crop(drawn)
    times = max(1, _LEAST_PIXELS // max(part.size))
    part = part.resize((part.width * times, part.height * times), Resampling.BILINEAR)
    ink = ink_in(np.asarray(part), None, None, faintest=0.5)
    figures, is_guessed = figures_in(ink, is_an_icon=rgba.width == rgba.height)
    back = [1 / times, 0, 0, 1 / times, drawn[0], drawn[1]]
    placed = [shapely.affinity.affine_transform(figure, back) for figure in figures]
    doubts = [Message("svg_lines")] if is_guessed else []
    return Traced(_things(placed, doubts, is_true_size=False), rgba.width, rgba.height, "cut_out")


def _may_be_stroked(document: Document) -> bool:
    elements = document.root.iter()
    texts = (f"{e.text} {e.get('style')} stroke:{e.get('stroke', 'none')}" for e in elements)
    return any(re.search(r"stroke\s*:\s*+(?!none)", text) for text in texts)


def _drawn_part(easel: Easel, page: Page, backdrop: Backdrop) -> Box | None:
    """What lies on the page or, if that is blank, beside it."""
    beside = Box(-4 * page.width, -4 * page.height, 9 * page.width, 9 * page.height)
    for start in (page.box, beside):
        box = _inked(easel, start, backdrop)
        if box and max(box[2:]) < max(start[2:]) / 20:
            return _inked(easel, box, backdrop) or box
        if box:
            return box
    return None


def _inked(easel: Easel, box: Box, backdrop: Backdrop) -> Box | None:
    rows, columns = easel.draw(box, _OVERVIEW, backdrop.shapes)[..., 3].nonzero()
    if not len(rows):
        return None
    step = max(box.width, box.height) / _OVERVIEW
    # The page cuts off what crosses its edge, but not a hairline that lies along it.
    rim = step / 5
    left, top = (max(-rim, (at.min() - 3) * step) for at in (columns, rows))
    right = min(box.width + rim, (columns.max() + 4) * step)
    bottom = min(box.height + rim, (rows.max() + 4) * step)
    return Box(*map(float, (box.left + left, box.top + top, right - left, bottom - top)))


def _things(figures: list[Polygon], doubts: list[Message], *, is_true_size: bool) -> list[Thing]:
    wide = [f for f in figures if 2 * f.area / f.length > extent(f) * _LEAST_WIDTH]
    things = [_thing(figure, doubts, is_true_size=is_true_size) for figure in wide]
    if not (valid := [thing for thing in things if thing.outline.is_valid()]):
        raise NoFigure("only_a_hairline")
    return valid


def _thing(figure: Polygon, doubts: list[Message], *, is_true_size: bool) -> Thing:
    size = extent(figure)
    is_true_size &= 2 * MIN_MILLIMETRES <= size < MAX_MILLIMETRES
    scale = 1 if is_true_size else USUAL_MILLIMETRES / size
    left, top = -figure.bounds[0] * scale, -figure.bounds[1] * scale
    placed = shapely.affinity.affine_transform(figure, [scale, 0, 0, scale, left, top])
    outline = outline_of(largest_piece(shapely.make_valid(placed, method="structure")))
    return Thing(
        rings=[
            [(round(x, 3), round(y, 3)) for x, y in shapely.get_coordinates(ring)[:-1].tolist()]
            for ring in shapely.get_rings(figure)
        ],
        outline=outline,
        width_mm=round(outline.box.width, 2) if is_true_size else None,
        sure=not doubts,
        doubts=doubts,
        to_mm=((scale, 0, left), (0, scale, top), (0, 0, 1)),
    )
