"""Says which of the model's things is which of the quick ones."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from authoring.pouch.photos.models import Trace

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry


def paired(quick: Sequence[Trace], better: Sequence[Trace]) -> dict[str, Trace]:
    """By the quick one's id. Those that are most alike go together, each at most once."""
    offers = [(old, new) for old in quick for new in better if share_in_common(old, new) > 0.5]
    pairs: dict[str, Trace] = {}
    for old, new in sorted(offers, key=lambda offer: -likeness(*offer)):
        if old.id not in pairs and new not in pairs.values():
            pairs[old.id] = new
    return pairs


def likeness(one: Trace, other: Trace) -> float:
    """From 0 to 1: the area that both cover, of that which either does."""
    first, second = _shape(one), _shape(other)
    return first.intersection(second).area / max(first.union(second).area, 1)


def share_in_common(one: Trace, other: Trace) -> float:
    """Of the smaller one, which may be a piece of the other."""
    first, second = _shape(one), _shape(other)
    return first.intersection(second).area / max(min(first.area, second.area), 1)


def _shape(row: Trace) -> "BaseGeometry":
    """With its holes, since another thing may lie in one."""
    from shapely import Polygon

    return (Polygon(row.rings[0], row.rings[1:]) if row.rings else Polygon()).buffer(0)
