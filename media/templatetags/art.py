"""Tags that show one of the product's drawings."""

from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from media import art, svg

register = template.Library()


@register.simple_tag(name="art")
@svg.remembered
def whole(name: str, **options: Any) -> SafeString:
    """`{% art "houses/boot" class="big" %}`: an `<svg>` that CSS sizes."""
    return svg.whole(use(name), art.drawing(name).box, options)


@register.simple_tag
@svg.remembered
def use(name: str, **options: Any) -> SafeString:
    """`{% use "houses/boot" x=90 y=140 scale=0.5 %}`: a drawing in an SVG scene."""
    return format_html('<use href="{}"{}/>', art.drawing(name).url, svg.placing(options))


@register.simple_tag
def photo(name: str, x: float, y: float, width: float, height: float) -> SafeString:
    """A stored picture in an SVG scene, cropped to fill a rectangle."""
    return svg.image(name, (x, y, width, height))


register.filter("art_label", art.label)
register.filter("art_exists", art.exists)
register.filter("svg_number", svg.number)
