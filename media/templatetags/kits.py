"""Lets a page offer Print only for a pack that has a kit."""

from django import template

from games.packs.parts import Pack
from media.kits.registry import kits_of

register = template.Library()


@register.filter
def has_a_kit(content: Pack) -> bool:
    return bool(kits_of(content))
