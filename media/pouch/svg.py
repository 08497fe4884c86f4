"""An outline in the terms of SVG. Draw the path with `fill-rule="evenodd"`, for its holes."""

from games.geometry.outline import Outline


def path_data(outline: Outline) -> str:
    return "".join(
        "M" + " ".join(f"{_number(x)} {_number(y)}" for x, y in ring) + "Z"
        for ring in outline.rings
    )


def view_box(outline: Outline, margin: float = 0.02) -> str:
    """The square round the outline, with a margin that is a share of its side."""
    box = outline.box
    side = max(box.width, box.height, 0.01) * (1 + 2 * margin)
    left, top = box.left + (box.width - side) / 2, box.top + (box.height - side) / 2
    return " ".join(map(_number, (left, top, side, side)))


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
