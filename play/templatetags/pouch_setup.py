"""What the set-up of Feel & Find needs that a template can't work out."""

from django import template
from django.http import QueryDict

from games.packs import limits
from games.pouch.content import Figure, Pouches
from games.pouch.options import MAX_POUCHES

register = template.Library()


@register.filter
def with_outlines(content: Pouches) -> list[Figure]:
    """The others are for real pouches: on a screen there would be nothing to feel."""
    return [content.figure[figure] for figure in content.outlines]


@register.filter
def pouch_counts(content: Pouches) -> list[str]:
    most = min(len(content.outlines), MAX_POUCHES)
    return [str(count) for count in range(limits.MIN_FIGURES, most + 1)]


@register.filter
def ticked(form: QueryDict | None, name: str) -> list[str]:
    """The boxes of this name that were ticked, if the form has come back."""
    return form.getlist(name) if form else []


@register.simple_tag
def most_pouches() -> int:
    return MAX_POUCHES
