"""The colours of a cover, so that a child who can't read can tell one pack from the next."""

import zlib
from typing import NamedTuple

from django import template

from games.packs.parts import Pack

register = template.Library()


class _Room(NamedTuple):
    wall: str
    table: str
    pouch: str


class _Season(NamedTuple):
    sky: str
    hills: str
    ground: str
    edge: str
    sun: int


_WALLS = ("#fbe3b4", "#bfe6f2", "#fbd3df", "#d9ecb4", "#dccdf0", "#ffe98a", "#ffcfa8")
_TABLES = ("#8fd0c2", "#e3b273", "#7fb8e6", "#f29a8a", "#a995d6")
_POUCHES = ("#7e4ba8", "#d93b30", "#14756f", "#2456b3", "#e9781b", "#c8407e")

_SKIES = ("#bfe6f2", "#ffd9b0", "#fbd3df", "#cfc4ee", "#8fd0ee", "#fff0b3", "#c6eedd")
_LANDS = (
    ("#a3d074", "#86bf63", "#2e7d5b"),
    ("#e9b95c", "#d9964a", "#74462e"),
    ("#ffffff", "#dcebf5", "#7d9fbd"),
    ("#4db2dc", "#eccb8b", "#b98b4e"),
    ("#5fae7d", "#479868", "#1f5c43"),
    ("#c5a4e0", "#a9cf86", "#2e7d5b"),
)


@register.filter
def cover_room(content: Pack) -> _Room:
    number = cover_number(content)
    return _Room(*(colours[number % len(colours)] for colours in (_WALLS, _TABLES, _POUCHES)))


@register.filter
def cover_season(content: Pack) -> _Season:
    number = cover_number(content)
    sky, land = _SKIES[number % len(_SKIES)], _LANDS[number % len(_LANDS)]
    return _Season(sky, *land, sun=(352, 266, 140)[number // 42 % 3])


def cover_number(content: Pack) -> int:
    """From the title: a copy gets colours of its own, and a new version keeps them."""
    return zlib.crc32(content.title.encode())
