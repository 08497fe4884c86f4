"""`{% move %}` makes an element send a move when it is tapped."""

import json

from django import template
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def move(**fields: str | int | bool | None) -> str:
    return format_html('data-move="{}"', json.dumps(fields, separators=(",", ":")))
