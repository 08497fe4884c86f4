"""An outline with a thickness, as a binary STL in millimetres."""

import struct

import numpy as np
import shapely
from numpy.typing import NDArray

from games.geometry.outline import Outline
from games.geometry.polygons import pieces

# A reader takes a file that begins with "solid" for the text form.
_HEADER = b"Pouchtown figure, in millimetres".ljust(80)
_FACE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
# A share of the figure's size: far too little to print, and far more than an STL's rounding.
_GAP = 1e-5


def stl(outline: Outline, thickness: float) -> bytes:
    """It lies flat on the printer's bed, with the side up that the card shows."""
    flat = _triangles(_laid_flat(outline))
    # The edges that only one triangle has are the rim.
    edges = {
        (tuple(triangle[at]), tuple(triangle[(at + 1) % 3]))
        for triangle in flat.tolist()
        for at in range(3)
    }
    walls = [
        corners
        for a, b in sorted(edges)
        if (b, a) not in edges
        for corners in (
            [(*a, 0), (*b, 0), (*b, thickness)],
            [(*a, 0), (*b, thickness), (*a, thickness)],
        )
    ]
    top, bottom = np.insert(flat, 2, thickness, axis=2), np.insert(flat, 2, 0, axis=2)[:, ::-1]
    corners = np.concatenate([top, bottom, walls])
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    faces = np.zeros(len(corners), _FACE)
    faces["corners"] = corners
    faces["normal"] = normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-30)
    return _HEADER + struct.pack("<I", len(faces)) + faces.tobytes()


def _laid_flat(outline: Outline) -> shapely.Polygon:
    """Holes shrink a little: where one touches an edge, four walls would meet in a line."""
    box = outline.box
    outer, *holes = (
        shapely.Polygon([(x - box.left, box.top + box.height - y) for x, y in ring])
        for ring in outline.rings
    )
    gap = _GAP * max(box.width, box.height)
    parted = [piece for hole in holes for piece in pieces(hole.buffer(-gap, join_style="mitre"))]
    whole = shapely.Polygon(outer.exterior, [piece.exterior for piece in parted])
    # Points in a straight line would give triangles with no area.
    [simple] = pieces(whole.simplify(gap / 10))
    return simple


def _triangles(polygon: shapely.Polygon) -> NDArray[np.float64]:
    """Each runs anticlockwise."""
    triangles = shapely.orient_polygons(shapely.constrained_delaunay_triangles(polygon))
    return shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3]
