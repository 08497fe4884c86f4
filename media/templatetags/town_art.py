"""Tags that draw the children and things of Lost Pets.

Each gives an `<svg>` of its own, or with `x=` or `y=` a group for a scene.
"""

from typing import Any

from django import template
from django.utils.safestring import SafeString

from games.town.content import Hint, Town
from media import art, svg
from media.town import badges, dolls, hint_pictures
from media.town.dolls import Doll

register = template.Library()
register.simple_tag(dolls.doll_of)


@register.simple_tag
@svg.remembered
def doll(doll: Doll, waving: bool = False, **options: Any) -> SafeString:
    body = svg.render("town/_doll", doll=doll, waving=waving)
    return svg.whole_or_placed(body, (-36, -104, 72, 110), options)


@register.simple_tag
@svg.remembered
def head(doll: Doll, **options: Any) -> SafeString:
    return svg.whole_or_placed(svg.render("town/_head", doll=doll), (-37, -42, 74, 74), options)


@register.simple_tag
@svg.remembered
def card(doll: Doll, back: bool = False, about: str | None = None, **options: Any) -> SafeString:
    """`about` is a trait whose badge must be seen, however many the child has."""
    body = svg.render("town/_card", doll=doll, back=back, badges=badges.pin(doll.badges, about))
    return svg.whole_or_placed(body, (-33, -45, 66, 91), options)


@register.simple_tag
@svg.remembered
def key(feature: str, **options: Any) -> SafeString:
    body = svg.render("town/_key", house=f"houses/{feature}")
    return svg.whole_or_placed(body, (-26, -26, 53, 89), options)


@register.simple_tag
@svg.remembered
def house_sign(doll: Doll, **options: Any) -> SafeString:
    body = svg.render("town/_sign", doll=doll)
    return svg.whole_or_placed(body, art.drawing("things/sign").box, options)


@register.simple_tag
@svg.remembered
def at_home(doll: Doll, feature: str, **options: Any) -> SafeString:
    """A house with its door open, and its child in the doorway."""
    house = art.drawing(f"houses/{feature}")
    x, y, *_ = house.door
    body = svg.render("town/_at_home", doll=doll, house=house.name, x=x, y=y)
    return svg.whole_or_placed(body, house.box, options)


@register.simple_tag
def hint_picture(content: Town, hint: Hint, **options: Any) -> SafeString:
    body = svg.render("town/_hint", picture=hint_pictures.picture_of(content, hint))
    return svg.whole_or_placed(body, (-42, -42, 86, 86), options)


@register.simple_tag
def fitted(name: str, size: float, x: float = 0, y: float = 0) -> SafeString:
    """Any drawing, centred on a point of a scene and scaled to fit a square."""
    left, top, width, height = art.drawing(name).box
    scale = size / max(width, height)
    return svg.render(
        "town/_fitted",
        name=name,
        scale=scale,
        x=x - (left + width / 2) * scale,
        y=y - (top + height / 2) * scale,
    )
