"""SVGs for tests, and how far a traced thing lies from the shape that was meant."""

import shapely

from media.tracing.svg import trace_svg

IN_MM = 'width="100mm" height="100mm" viewBox="0 0 100 100"'
ICON = 'viewBox="0 0 100 100"'


def svg(body, page=IN_MM):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {page}>{body}</svg>".encode()


def things(body, page=IN_MM):
    return trace_svg(svg(body, page)).things


def disc(radius, x=50, y=50):
    return shapely.Point(x, y).buffer(radius, quad_segs=64)


def circle(radius, x=50, y=50):
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"  # noqa: E501


def path(shape):
    return "".join(
        "M" + " ".join(f"{x} {y}" for x, y in ring.coords) + "z"
        for ring in shapely.get_rings(shape)
    )


def error(thing, meant):
    """The farthest that either edge strays from the other, for the rings and for the outline."""
    (scale, _, left), (_, _, top), _ = thing.to_mm
    outline = shapely.transform(thing.outline.polygon(), lambda p: (p - (left, top)) / scale)
    return max(
        shapely.hausdorff_distance(found.boundary, meant.boundary, densify=0.25)
        for found in (shapely.Polygon(thing.rings[0], thing.rings[1:]), outline)
    )
