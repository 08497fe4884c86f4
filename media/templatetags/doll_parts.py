"""Tags for the pieces that cards, dolls and hint pictures are put together from."""

from typing import Any

from django import template
from django.utils.safestring import SafeString

from games.town.content import is_stored
from media import art, svg
from media.templatetags.art import use
from media.town.badges import Pinned
from media.town.clothes import Garment
from media.town.dolls import Doll
from media.town.trait_badges import Badge
from media.town.writing import fit

register = template.Library()

#: A badge is drawn this high, and then scaled to its place.
_BADGE = 19


@register.simple_tag
@svg.remembered
def face(doll: Doll, **options: Any) -> SafeString:
    """The doll's own head, also where `head` would show a word or a photo."""
    body = svg.render("town/_face", doll=doll, worn=doll.worn)
    return svg.whole_or_placed(body, (-37, -42, 74, 74), options)


@register.simple_tag
@svg.remembered
def worn(garment: Garment, shape: str = "") -> SafeString:
    """A thing in its place on a doll. A hat comes in several shapes."""
    name = f"clothes/{shape or garment.thing}"
    return svg.render("town/_worn", name=name, garment=garment, mark=garment.mark)


@register.simple_tag
@svg.remembered
def garment(garment: Garment, **options: Any) -> SafeString:
    """A thing by itself."""
    name = f"clothes/{garment.thing}-alone"
    body = svg.render("town/_worn", name=name, garment=garment, mark=garment.mark_alone)
    return svg.whole_or_placed(body, (-33, -33, 66, 66), options)


@register.simple_tag
def badge(pinned: Pinned, doll: Doll) -> SafeString:
    # Most badges are the same on every card, and so are drawn once.
    return _badge(pinned, doll if pinned.kind in ("head", "shirt") else None)


@svg.remembered
def _badge(pinned: Pinned, doll: Doll | None) -> SafeString:
    scale = pinned.height / _BADGE
    width = round(pinned.width / scale, 1)
    room = width - (8 if pinned.is_strip else 3)
    sizes = {"width": width, "half": width / 2, "room": room}
    beside = {"left": round(10.5 - width / 2, 1), "rest": room - 16}
    body = svg.render("town/_badge", pinned=pinned, doll=doll, **sizes, **beside)
    return svg.whole_or_placed(body, (), {"x": pinned.x, "y": pinned.y, "scale": scale})


@register.simple_tag
@svg.remembered
def emblem(badge: Badge, size: float, x: float = 0, y: float = 0) -> SafeString:
    """A badge's picture, its colour, or its picture in that colour."""
    if badge.paint is None:
        return fitted(badge.picture, size * (0.5 if badge.is_small else 1), x, y)
    name = f"{badge.picture}-tinted" if badge.picture else "signs/swatch"
    body = svg.render("town/_emblem", name=name, paint=badge.paint)
    return svg.fitted(body, (-20, -20, 40, 40), size, x, y)


@register.simple_tag
@svg.remembered
def writing(
    text: str, width: float, height: float, largest: float, y: float = 0, fill: str = "#3A2A3F"
) -> SafeString:
    """Text as large as fits a rectangle, whose middle is at `y`."""
    body = svg.render("town/_writing", writing=fit(text, width, height, largest), fill=fill)
    return svg.whole_or_placed(body, (), {"y": y}) if y else body


@register.simple_tag
def fitted(name: str, size: float, x: float = 0, y: float = 0) -> SafeString:
    """Any drawing or stored picture, centred on a point of a scene and scaled to fit a square."""
    if is_stored(name):
        return svg.fitted(svg.render("town/_print", photo=name), (-30, -30, 60, 60), size, x, y)
    return svg.fitted(use(name), art.drawing(name).box, size, x, y)
