"""The button with which an editor gives a part of her town a picture of her own."""

from collections.abc import Mapping
from typing import Any

from django import template

from games.messages import Refused
from games.packs.changes import read
from games.town.content import is_stored
from media.serving import signed_url

register = template.Library()


@register.inclusion_tag("authoring/town/files/_own_picture.html", takes_context=True)
def own_picture_button(context: Mapping[str, Any], *steps: object) -> dict[str, Any]:
    """The place of a `picture` or a `photo` is given whole or in steps."""
    place = "/".join(map(str, steps))
    try:
        name = read(context["draft"], place) or ""
    except Refused:  # A radio line that is still the product's own.
        name = ""
    return {
        "pack": context["pack"],
        "place": place,
        "is_child": place.startswith("children/"),
        "url": signed_url(context.get("request"), name) if is_stored(name) else "",
    }
