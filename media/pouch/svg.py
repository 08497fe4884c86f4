"""An outline in the terms of SVG. Draw the path with `fill-rule="evenodd"`, for its holes."""

from functools import lru_cache

from games.geometry.outline import MAX_POINTS, Outline


@lru_cache(maxsize=1024)
def path_data(outline: Outline) -> str:
    return "".join(
        "M" + " ".join(f"{_number(x)} {_number(y)}" for x, y in ring) + "Z"
        for ring in outline.rings
    )


@lru_cache(maxsize=256)
def feel_rings(outline: Outline) -> str:
    """For the `data-rings` of a <feel-pouch>. The outline is one that lies under cloth."""
    return ";".join(" ".join(f"{x:.0f} {y:.0f}" for x, y in ring) for ring in outline.rings)


@lru_cache(maxsize=1024)
def view_box(outline: Outline, margin: float = 0.02) -> str:
    """The square round the outline, with a margin that is a share of its side."""
    box = outline.box
    side = max(box.width, box.height, 0.01) * (1 + 2 * margin)
    left, top = box.left + (box.width - side) / 2, box.top + (box.height - side) / 2
    return " ".join(map(_number, (left, top, side, side)))


@lru_cache(maxsize=1024)
def thumbnail(outline: Outline, side: int = 200, most_points: int = MAX_POINTS) -> Outline:
    """A coarse copy in whole numbers up to `side`, which takes a fraction of the bytes."""
    import shapely

    if not outline.is_valid():
        return outline
    box = outline.box
    scale = side / max(box.width, box.height)
    coarse, tolerance = outline.polygon().simplify(1 / scale), 1.0
    while tolerance < side:
        rim, *gaps = rings = shapely.get_rings(coarse)
        if sum(len(ring.coords) - 1 for ring in rings) <= most_points:
            break
        tolerance *= 1.3
        # Simplifying keeps every hole, however small.
        kept = [gap for gap in gaps if gap.length * scale > 6 * tolerance]
        coarse = shapely.Polygon(rim, kept).simplify(tolerance / scale)
    outer, *holes = (
        tuple((round((x - box.left) * scale), round((y - box.top) * scale)) for x, y in points[1:])
        for points in (list(ring.coords) for ring in shapely.get_rings(coarse))
    )
    return Outline(outer=outer, holes=tuple(holes))


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
