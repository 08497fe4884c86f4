"""The figures that a person sees in ink: which gaps are holes, and which pieces belong together."""

from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from games.geometry.polygons import extent, largest_piece, pieces
from media.tracing.svg.grips import grips_among
from media.tracing.svg.ink import Ink
from media.tracing.svg.joining import clusters, joined

# Pieces are joined across these shares of their size. An icon is one figure, and its gaps are
# wide so that they show when it is tiny.
_GAP, _ICON_GAP = 0.08, 0.16
# Widths, as shares of a piece's size.
_HAIRLINE = 0.025
_BOLDEST_LINE = 0.105
_THINNEST_RING = 0.018
# Areas, as shares of a piece's or of the main figure's.
_PINHOLE = 0.0001
_LARGEST_EYE = 0.2
_CRUMB = 0.02
_MOST_INK = 0.8
#: Of a piece's hull. The rings of scissors or of a key take up less.
_LEAST_INSIDE = 0.2

_MOST_PIECES = 120


class _Seen(NamedTuple):
    #: The main one first.
    figures: list[Polygon]
    #: Only its meaning tells which of a drawing's loops are holes.
    are_holes_guessed: bool


def figures_in(ink: Ink, *, is_an_icon: bool, is_lettering: bool = False) -> _Seen:
    gap = _ICON_GAP if is_an_icon else _GAP
    is_of_lines = is_an_icon and not is_lettering and _is_a_line_icon(ink.shown)
    gaps_in_fills = shapely.union_all([hole for piece in ink.filled for hole in _holes(piece)])
    patches = shapely.union_all(ink.patches)
    solids: list[Polygon] = []
    lines: list[Polygon] = []
    loops: list[Polygon] = []
    left = ink.shown
    while left and len(solids) < _MOST_PIECES:
        piece, shell = left[0], Polygon(left[0].exterior)
        shapely.prepare(shell)
        within = [other for other in left[1:] if shell.contains(other.representative_point())]
        left = [other for other in left[1:] if other not in within]
        gaps = [each for each in _holes(piece) if each.area > shell.area * _PINHOLE]
        holes = [
            hole
            for gap_in_it in gaps
            for hole in _true_holes(piece, gap_in_it, within, gaps_in_fills, patches)
        ]
        encloses_much = sum(each.area for each in gaps) > _LEAST_INSIDE * piece.convex_hull.area
        is_an_icons_line = is_of_lines and encloses_much
        if holes and not is_lettering and (is_an_icons_line or _is_a_drawn_line(piece)):
            holes = [hole for hole in holes if not _mostly_in(hole, gaps_in_fills)]
        solids.append(largest_piece(shell.difference(shapely.union_all(holes))))
        if not is_lettering and not holes:
            loops += [
                each for each in gaps if not shapely.intersects(each, [*within, patches]).any()
            ]
            if _is_thin(solids[-1]):
                lines.append(solids[-1])

    figures = [_whole(cluster, lines, gap, is_of_lines) for cluster in clusters(solids, gap)]
    figures.sort(key=lambda figure: -Polygon(figure.exterior).area)
    kept: list[Polygon] = []
    has_grips = False
    for figure in figures:
        is_inside = any(Polygon(other.exterior).intersects(figure) for other in kept)
        if figure.area >= figures[0].area * _CRUMB and not is_inside:
            grips = grips_among([loop for loop in loops if figure.contains(loop)], figure, solids)
            kept.append(largest_piece(figure.difference(shapely.union_all(grips))))
            has_grips |= bool(grips)
    is_filled_in = is_an_icon and not is_lettering and _is_much_filled_in(ink, kept)
    return _Seen(kept, has_grips or is_filled_in)


def _is_much_filled_in(ink: Ink, figures: list[Polygon]) -> bool:
    """A line icon of several loops or strokes."""
    if len(ink.shown) < 2 and sum(len(piece.interiors) for piece in ink.shown) < 2:
        return False
    return sum(piece.area for piece in ink.shown) < _MOST_INK * sum(each.area for each in figures)


def _true_holes(
    piece: Polygon,
    gap: Polygon,
    within: list[Polygon],
    gaps_in_fills: BaseGeometry,
    patches: BaseGeometry,
) -> list[Polygon]:
    islands = [island for island in within if gap.intersects(island)]
    if _mostly_in(gap, gaps_in_fills):
        is_small = gap.area < Polygon(piece.exterior).area * _LARGEST_EYE
        is_an_eye = bool(islands) or (is_small and _mostly_in(gap, patches))
        return [] if is_an_eye else [gap]
    # A closed line means its inside. In a cutter's file, an empty loop in that is cut out again.
    if not _is_hairline(piece):
        return []
    loops = [_holes(island)[0] for island in islands if len(island.interiors) == 1]
    return [
        loop
        for loop in loops
        if not _mostly_in(loop, gaps_in_fills)
        and not _mostly_in(loop, patches)
        and not any(loop.contains(island.representative_point()) for island in islands)
        and not any(other is not loop and other.contains(loop) for other in loops)
    ]


def _is_a_drawn_line(piece: Polygon) -> bool:
    """Icon sets and tracing programs turn a line into a fill that is thin all the way round.

    A plain ring or frame is a thing with a hole, and so are scissors, whose blades enclose nothing.
    """
    holes = _holes(piece)
    if not holes or not _is_thin(piece):
        return False
    width = _width(piece)
    if _is_a_plain_ring(piece):
        return width < extent(piece) * _THINNEST_RING
    beside_holes = shapely.union_all(holes).buffer(width * 1.7, quad_segs=3)
    return bool(piece.exterior.intersection(beside_holes).length > piece.exterior.length * 0.75)


def _is_a_line_icon(shown: list[Polygon]) -> bool:
    """All of it is thin, and it is more than a plain ring or frame."""
    if not shown or (len(shown) == 1 and _is_a_plain_ring(shown[0])):
        return False
    size = extent(shapely.MultiPolygon(shown))
    return all(_is_thin(piece, size) for piece in shown[:_MOST_PIECES] if extent(piece) > size / 4)


def _is_a_plain_ring(piece: Polygon) -> bool:
    holes = _holes(piece)
    return len(holes) == 1 and all(
        shape.area > 0.98 * shape.convex_hull.area for shape in (Polygon(piece.exterior), holes[0])
    )


def _whole(cluster: list[Polygon], lines: list[Polygon], gap: float, is_of_lines: bool) -> Polygon:
    figure = joined(cluster)
    own = shapely.union_all([hole for piece in cluster for hole in _holes(piece)])
    holes = [hole for hole in _holes(figure) if _mostly_in(hole, own)]
    if cluster[0] not in lines:
        holes += [
            hole
            for hole in _holes(figure)
            if not is_of_lines and hole not in holes and hole.area > figure.area * _LARGEST_EYE / 2
        ]
        return Polygon(figure.exterior, [hole.exterior for hole in holes])
    # A line that nearly closes means its inside too.
    reach = extent(figure) * gap / 2
    insides = [hole.buffer(reach + 1) for hole in _holes(figure.buffer(reach))]
    closed = figure.buffer(reach * 2).buffer(-reach * 2)
    mouths = [
        mouth.buffer(1)
        for mouth in pieces(closed.difference(figure).buffer(-0.5))
        if any(mouth.intersects(inside) for inside in insides)
    ]
    return Polygon(largest_piece(shapely.union_all([figure, *insides, *mouths])).exterior)


def _holes(shape: BaseGeometry) -> list[Polygon]:
    return [Polygon(ring) for piece in pieces(shape) for ring in piece.interiors]


def _mostly_in(gap: Polygon, area: BaseGeometry) -> bool:
    return bool(gap.intersection(area).area > gap.area * 0.3)


def _width(piece: Polygon) -> float:
    return float(2 * piece.area / piece.length)


def _is_hairline(piece: Polygon) -> bool:
    return _width(piece) < extent(piece) * _HAIRLINE


def _is_thin(piece: Polygon, size: float = 0) -> bool:
    """Thin everywhere, but for where lines meet. That is for its own size, or for this one."""
    width = _width(piece)
    return bool(
        width < (size or extent(piece)) * _BOLDEST_LINE
        and piece.buffer(-width, quad_segs=2).area < piece.area * 0.03
    )
