"""What the drawing pad's template needs."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.geometry.outline import Outline
from games.geometry.shapes import SHAPES
from games.pouch.content import Backdrop

_TOOLS = {
    "pen": _("Pen"),
    "corners": _("Corners"),
    "shapes": _("Shapes"),
    "letters": _("Letters"),
    "punch": _("Punch"),
    "points": _("Points"),
}
_SHAPE_NAMES = {
    "circle": _("Circle"),
    "oval": _("Oval"),
    "square": _("Square"),
    "rectangle": _("Rectangle"),
    "triangle": _("Triangle"),
    "diamond": _("Diamond"),
    "hexagon": _("Hexagon"),
    "star": _("Star"),
    "heart": _("Heart"),
    "ring": _("Ring"),
    "moon": _("Moon"),
    "arrow": _("Arrow"),
}
_SHAPES = [
    {
        "key": key,
        "name": _SHAPE_NAMES[key],
        "path": "".join(
            f"M{' '.join(f'{x:.3f},{y:.3f}' for x, y in ring)}Z" for ring in shape.rings
        ),
        "aspect": str(shape.aspect),
        "stretches": shape.stretches,
    }
    for key, shape in SHAPES.items()
]


def pad_for(
    place: str, outline: Outline | None, backdrop: Backdrop | None = None
) -> dict[str, Any]:
    """`place` is that of the figure or house whose outline is drawn."""
    return {
        "place": place,
        "id": place.rpartition("/")[2],
        "outline": outline.model_dump_json() if outline else "",
        "backdrop": backdrop.model_dump_json(exclude={"picture"}) if backdrop else "",
        "photo": backdrop.picture if backdrop else "",
        "tools": _TOOLS.items(),
        "shapes": _SHAPES,
    }
