"""What the table of Feel & Find needs that a template can't work out."""

from collections.abc import Iterable

from django import template

from games.pouch.sight import Sight
from media.pouch.svg import feel_rings
from play.pouch.fragments import pouch_fragment
from play.pouch.line import PouchLine, radio_line

register = template.Library()
register.filter("rings", feel_rings)
register.simple_tag(pouch_fragment, name="fragment")


@register.filter
def sight_of(own_sights: Iterable[Sight], seat: int) -> Sight | None:
    """None unless this answer goes to the device that holds the seat."""
    return next((sight for sight in own_sights if sight.seat == seat), None)


@register.simple_tag
def radio_lines(*codes: str) -> list[tuple[str, PouchLine]]:
    """Lines that a page keeps ready, each with its code."""
    return [(code, radio_line(code)) for code in codes]
