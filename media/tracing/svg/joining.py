"""Pieces parted by a narrow gap are one figure. A bridge fills the gap and changes nothing else."""

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from games.geometry.polygons import extent, largest_piece, pieces

_NECK = 0.03


def clusters(parts: list[Polygon], gap: float) -> list[list[Polygon]]:
    """`gap` is a share of the size of what has been gathered. The largest part starts the first.

    In each cluster, a part lies near one that comes before it.
    """
    left = np.array(parts, dtype=object)
    found = []
    while len(left):
        group, left = [left[0]], left[1:]
        distances = shapely.distance(group[0], left)
        largest = group[0].convex_hull.area
        while len(left):
            # Only small parts widen the reach, or a row of figures would draw in ever more.
            small = [part for part in group[1:] if part.convex_hull.area < largest / 2]
            reach = gap * extent(shapely.MultiPolygon([group[0], *small]))
            if distances[nearest := int(distances.argmin())] > reach:
                break
            group.append(left[nearest])
            left, distances = np.delete(left, nearest), np.delete(distances, nearest)
            distances = np.minimum(distances, shapely.distance(group[-1], left))
        found.append(group)
    return found


def joined(cluster: list[Polygon]) -> Polygon:
    size = extent(shapely.MultiPolygon(cluster))
    body = cluster[0]
    for part in cluster[1:]:
        body = largest_piece(shapely.union_all([body, part, _bridge(body, part, size)]))
    return body


def _bridge(body: Polygon, part: Polygon, size: float) -> BaseGeometry:
    across = shapely.shortest_line(body, part)
    reach = across.length + 2
    around = part.envelope.buffer(4 * reach, join_style="mitre")
    both = shapely.union(body.intersection(around), part)
    closed = both.buffer(reach, quad_segs=6).buffer(-reach, quad_segs=6)
    # Opening it by a hair parts the bridge from the slivers that lie along other edges.
    spans = [
        span.buffer(0.6, join_style="mitre")
        for span in pieces(closed.difference(both).buffer(-0.3))
        if span.distance(body) < 0.6 and span.distance(part) < 0.6
    ]
    neck = min(size * _NECK, part.area / part.length)
    if sum(span.area for span in spans) > across.length * neck:
        return shapely.union_all(spans)
    return across.buffer(max(neck / 2, 1))
