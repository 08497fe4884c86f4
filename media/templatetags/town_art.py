"""Tags that draw the children and things of Lost Pets.

Each gives an `<svg>` of its own, or with `x=` or `y=` a group for a scene.
"""

from typing import Any

from django import template
from django.utils.safestring import SafeString

from games.town.content import Hint, House, Town, is_stored
from media import art, svg
from media.addresses import pictures_under
from media.templatetags.art import use
from media.templatetags.covers import cover_number
from media.templatetags.doll_parts import fitted
from media.town import badges, dolls, hint_pictures
from media.town.dolls import Doll
from media.town.houses import building_of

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
    front = badges.arrange(doll, about)
    body = svg.render("town/_card", doll=doll, back=back, front=front)
    return svg.whole_or_placed(body, (-33, -45, 66, 91), options)


@register.simple_tag
@svg.remembered
def house_art(house: House | str, **options: Any) -> SafeString:
    """A house as its photo, its outline or its feature. A string is the name of a feature."""
    building = building_of(house)
    body = svg.render("town/_building", building=building)
    return svg.whole_or_placed(body, building.box, options)


@register.simple_tag
@svg.remembered
def key(house: House | str, **options: Any) -> SafeString:
    building = building_of(house)
    small = svg.fitted(svg.render("town/_building", building=building), building.box, 36, 0, -1)
    body = svg.render("town/_key", building=small, photo=building.photo)
    return svg.whole_or_placed(body, (-26, -26, 53, 89), options)


@register.simple_tag
@svg.remembered
def house_sign(doll: Doll, **options: Any) -> SafeString:
    body = svg.render("town/_sign", doll=doll)
    return svg.whole_or_placed(body, art.drawing("things/sign").box, options)


@register.simple_tag
@svg.remembered
def at_home(doll: Doll, house: House | str, **options: Any) -> SafeString:
    """A house with its door open, and its child in the doorway."""
    building = building_of(house)
    x, y = building.door
    body = svg.render("town/_at_home", doll=doll, building=house_art(house, x=0), x=x, y=y)
    return svg.whole_or_placed(body, building.box, options)


@register.simple_tag
def hint_picture(content: Town, hint: Hint, **options: Any) -> SafeString:
    body = svg.render("town/_hint", picture=hint_pictures.picture_of(content, hint))
    return svg.whole_or_placed(body, (-42, -42, 86, 86), options)


@register.simple_tag
@svg.remembered
def picture(value: str, **options: Any) -> SafeString:
    """Any `Picture`. There is nothing for "", or for a drawing that this release lacks."""
    if is_stored(value):
        return svg.whole_or_placed(fitted(value, 60), (-32, -32, 64, 64), options)
    if not art.exists(value):
        return SafeString("")
    return svg.whole_or_placed(use(value), art.drawing(value).box, options)


@register.simple_tag(takes_context=True)
def cover_scene(context: template.Context, content: Town) -> SafeString:
    """Three of the town's houses, her own first, and four children from all over its cast."""
    turn = cover_number(content) % max(1, len(content.houses))
    houses = content.houses[turn:] + content.houses[:turn]
    houses.sort(key=lambda house: bool(house.photo or house.outline))
    children = content.children[:: max(1, (len(content.children) - 1) // 3)]
    cast = [dolls.doll_of(content, child.id) for child in children[:4]]
    # A library page shows many packs, each with its pictures under an address of its own.
    with pictures_under(context.get("pictures_at")):
        return svg.render(
            "town/_cover_scene",
            houses=list(zip(reversed(houses), (200, 70, 332), strict=False)),
            cast=list(zip(cast, (128, 204, 280, 356), strict=False)),
        )


@register.simple_tag(takes_context=True)
def riddle_scene(context: template.Context, content: Town) -> SafeString:
    """Cards from all over the cast, with two of them turned."""
    children = content.children[:: max(1, (len(content.children) - 1) // 4)]
    faces = (dolls.doll_of(content, child.id) for child in children)
    cards = [
        (None if is_turned else next(faces, None), x, y, tilt)
        for x, y, tilt, is_turned in (
            (72, 116, -6, False),
            (158, 110, 3, True),
            (244, 114, -2, False),
            (330, 118, 6, False),
            (156, 232, -4, False),
            (244, 230, 4, True),
        )
    ]
    with pictures_under(context.get("pictures_at")):
        return svg.render("town/_riddle_scene", cards=cards)
