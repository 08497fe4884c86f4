"""What the studio says of one figure: its size, how it feels, and what it is most like."""

from dataclasses import dataclass
from zlib import crc32

from django import template

from authoring.pouch.advice import name_of, with_fine_parts_marked
from authoring.pouch.sizing import size_in_words
from games.pouch.checks import choking_risk
from games.pouch.cloth import under_cloth
from games.pouch.content import Figure, Pouches
from media.pouch.svg import feel_rings

register = template.Library()

_A_LITTLE_ALIKE = 0.5


@dataclass(frozen=True)
class _Nearest:
    figure: Figure
    name: str
    #: "very", "somewhat" or "hardly".
    alike: str


@register.simple_tag
def figure_advice(content: Pouches, figure: Figure) -> dict[str, object] | None:
    if figure.id not in content.outlines:
        return None
    return {
        "size": size_in_words(content.outlines[figure.id]),
        "may_choke": choking_risk(figure) is not None,
        "fine_parts": with_fine_parts_marked(figure),
        "nearest": _nearest(content, figure),
    }


@register.simple_tag
def figure_in_a_pouch(content: Pouches, figure: Figure | None) -> dict[str, object] | None:
    if not figure or figure.id not in content.outlines:
        return None
    rings = feel_rings(under_cloth(content.outlines[figure.id], 0, 0))
    ids = list(content.outlines)
    at = ids.index(figure.id)
    return {
        "rings": rings,
        "key": crc32(rings.encode()),
        "before": ids[at - 1],
        "after": ids[(at + 1) % len(ids)],
    }


def _nearest(content: Pouches, figure: Figure) -> _Nearest | None:
    from games.geometry.likeness import NEARLY_IDENTICAL, likeness_table

    ids = list(content.outlines)
    row = likeness_table(list(content.outlines.values()))[ids.index(figure.id)]
    others = {other: value for other, value in zip(ids, row, strict=True) if other != figure.id}
    if not others:
        return None
    other = content.figure[max(others, key=others.__getitem__)]
    value = others[other.id]
    alike = "somewhat" if value >= _A_LITTLE_ALIKE else "hardly"
    return _Nearest(other, name_of(content, other), "very" if value >= NEARLY_IDENTICAL else alike)
