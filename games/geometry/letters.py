"""Letters and digits as one piece, from the bold outlines of the font that children read."""

import unicodedata
from functools import lru_cache
from importlib.metadata import distribution

import numpy as np
import shapely
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from games.geometry.ink import NoShape
from games.geometry.joining import joined
from games.geometry.outline import Point

_MAX_LETTERS = 3

_BOLD = 700
_BAR = 0.08  # of an em
_ALONG_A_CURVE = np.linspace(0, 1, 7)[1:, None]


@lru_cache(maxsize=64)
def lettering(text: str) -> Polygon:
    """In ems, with y downwards. Dots, accents and neighbours are joined on by bars."""
    letters = "".join(unicodedata.normalize("NFC", text).split())
    if len(letters) > _MAX_LETTERS:
        raise NoShape("too_many_letters", limit=_MAX_LETTERS)
    if not letters:
        raise NoShape("no_letters")
    # Found through the package's record, so that none of its code is run.
    file = distribution("fontpkg-lexend").locate_file("fontpkg_lexend/files/Lexend[wght].ttf")
    # A font reads its tables as they are asked for, so threads can't share one.
    with TTFont(str(file), lazy=True) as font:
        glyphs, names = font.getGlyphSet(location={"wght": _BOLD}), font.getBestCmap()
        em = font["head"].unitsPerEm
        areas, x = [], 0.0
        for letter in letters:
            pen = DecomposingRecordingPen(glyphs)
            if ord(letter) in names:
                glyph = glyphs[names[ord(letter)]]
                glyph.draw(pen)
            if not pen.value:
                raise NoShape("unknown_letter", letter=letter)
            area = _inked(_contours(pen.value))
            areas.append(affinity.affine_transform(area, [1 / em, 0, 0, -1 / em, x, 0]))
            x += glyph.width / em
    return joined(shapely.union_all(areas), _BAR)


def _contours(steps: list[tuple[str, tuple[Point, ...]]]) -> list[list[Point]]:
    contours: list[list[Point]] = []
    for step, points in steps:
        if step == "moveTo":
            contours.append([points[0]])
        elif step == "lineTo":
            contours[-1].append(points[0])
        elif step == "qCurveTo":
            if points[-1] is None:  # A contour of control points alone starts between two.
                start = (points[0][0] + points[-2][0]) / 2, (points[0][1] + points[-2][1]) / 2
                contours.append([start])
                points = (*points[:-1], start)
            for control, end in decomposeQuadraticSegment(points):
                t = _ALONG_A_CURVE
                curve = (1 - t) ** 2 * contours[-1][-1] + 2 * t * (1 - t) * control + t**2 * end
                contours[-1] += [(x, y) for x, y in curve.tolist()]
    return contours


def _inked(contours: list[list[Point]]) -> BaseGeometry:
    """A variable font's strokes overlap, so ink is wherever the contours wind round at all."""
    rings = [np.array([*contour, contour[0]], float) for contour in contours if len(contour) > 2]
    noded = shapely.union_all([shapely.LineString(ring) for ring in rings])
    inked = []
    for face in shapely.get_parts(shapely.polygonize([noded])):
        seen = [(ring - face.representative_point().coords[0]) @ (1, 1j) for ring in rings]
        if abs(sum(np.angle(ring[1:] / ring[:-1]).sum() for ring in seen)) > np.pi:
            inked.append(face)
    return shapely.union_all(inked)
