"""From a shape in the picture's pixels to a thing, with its outline in millimetres."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from games.geometry.outline import MIN_MILLIMETRES
from games.geometry.polygons import largest_piece, outline_of
from games.messages import Message
from media.tracing.results import USUAL_MILLIMETRES, Thing


def thing_of(
    shape: Polygon, to_sheet: NDArray[np.float64] | None, doubts: list[Message]
) -> Thing | None:
    """`to_sheet` takes pixels to true millimetres. None is for a shape too slight to keep."""
    matrix = np.eye(3) if to_sheet is None else to_sheet
    left, top, right, bottom = _moved(shape, matrix).bounds
    longest = max(right - left, bottom - top)
    scale = USUAL_MILLIMETRES / longest if to_sheet is None else 1
    if longest * scale < 2 * MIN_MILLIMETRES:
        return None
    matrix = np.array([[scale, 0, -left * scale], [0, scale, -top * scale], [0, 0, 1]]) @ matrix
    flat = largest_piece(shapely.make_valid(_moved(shape, matrix), method="structure"))
    if flat.buffer(-0.02).is_empty:
        return None
    outline = outline_of(largest_piece(flat.simplify(longest * scale / 3000)))
    if not outline.is_valid():
        return None
    back = np.linalg.inv(matrix)
    return Thing(
        rings=[
            [(round(x, 2), round(y, 2)) for x, y in projected(np.array(ring), back).tolist()]
            for ring in outline.rings
        ],
        outline=outline,
        width_mm=None if to_sheet is None else round(outline.box.width, 2),
        sure=not doubts,
        doubts=doubts,
        to_mm=tuple(map(tuple, matrix.tolist())),
    )


def projected(points: NDArray[np.float64], matrix: NDArray[np.float64]) -> NDArray[np.float64]:
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return moved[:, :2] / moved[:, 2:]


def _moved(shape: Polygon, matrix: NDArray[np.float64]) -> Polygon:
    return shapely.transform(shape, lambda points: projected(points, matrix))
