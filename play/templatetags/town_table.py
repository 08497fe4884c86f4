"""Tags that keep a move's answer small and cheap: they point to what the room has drawn once."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import slugify
from django.utils.translation import get_language

from games.town.content import House, Town, once_per_town
from media import svg
from media.templatetags.town_art import hint_picture, picture
from media.town.houses import building_of
from media.town.speech import Line, Picture
from play.fragments import fragment, joined

register = template.Library()

_DOLL_BOX = (-36, -104, 72, 110)
_CARD_BOX = (-33, -45, 66, 91)
#: What play/town/_drawn_once.html has for each child or house, and the box that it fills.
_BOXES = {
    "doll": _DOLL_BOX,
    "waving": _DOLL_BOX,
    "head": (-37, -42, 74, 74),
    "face": _CARD_BOX,
    "back": _CARD_BOX,
    "sign": (-25, -73, 50, 77),
    "key": (-26, -26, 53, 89),
}


@register.simple_tag(name="fragment")
def part(file: str, **values: Hashable) -> SafeString:
    """Like `include` with `only`, but the same values are rendered once."""
    return fragment(f"play/town/{file}", get_language(), **values).filled()


@register.simple_tag(name="fragments")
def parts(file: str, name: str, items: Iterable[Hashable], **values: Hashable) -> SafeString:
    """A fragment for each of the items, which it knows by `name`."""
    return joined(part(file, **{name: item}, **values) for item in items)


@register.simple_tag
@svg.remembered
def drawn(kind: str, part: str, **options: Any) -> SafeString:
    """`{% drawn "head" child.id %}`: an `<svg>` that CSS sizes."""
    return _pointing_to(f"{kind}-{part}", _BOXES[kind], options)


@register.simple_tag
def drawn_house(house: House, **options: Any) -> SafeString:
    return _house(house.id, building_of(house).box, **options)


@register.simple_tag
def open_house(house: House) -> SafeString:
    building = building_of(house)
    x, y = building.door
    return part("_open_house.html", house=house.id, box=svg.numbers(building.box), x=x, y=y)


@register.simple_tag(takes_context=True)
def pictures(context: template.Context, line: Line) -> SafeString:
    drawings = "".join(_picture(context["content"], each) for each in line.pictures)
    return SafeString(f'<span class="pictures">{drawings}</span>')


@register.filter
def direction(line: Line) -> str:
    """A sentence runs as its language does, whichever way a name at its start is written."""
    if not line.language:
        return "ltr"
    return "rtl" if line.language.partition("-")[0] in settings.LANGUAGES_BIDI else "auto"


def _picture(town: Town, shown: Picture) -> SafeString:
    if shown.child:
        return drawn("head", shown.child)
    if shown.key:
        return drawn("key", shown.key.id, **{"class": "key"})
    if shown.house:
        return drawn_house(shown.house)
    if shown.hint:
        known, name = _hint_pictures(town), (shown.hint.id, get_language())
        if name not in known:
            known[name] = hint_picture(town, shown.hint, **{"class": "hint"})
        return known[name]
    return _drawing(shown.drawing)


@once_per_town
def _hint_pictures(_town: Town) -> dict[tuple[str, str], SafeString]:
    return {}


@svg.remembered
def _drawing(name: str) -> SafeString:
    return picture(name, **{"class": slugify(name)})


@svg.remembered
def _house(house: str, box: tuple[float, ...], **options: Any) -> SafeString:
    return _pointing_to(f"house-{house}", box, options)


def _pointing_to(name: str, box: tuple[float, ...], options: dict[str, Any]) -> SafeString:
    return svg.whole(pointer(name), box, options)


@lru_cache(maxsize=4096)
def pointer(name: str) -> SafeString:
    return format_html('<use href="#{}"/>', name)
