"""What the set-up of Feel & Find needs that a template can't work out."""

from django import template
from django.http import QueryDict

from games.packs import limits
from games.pouch.content import Figure, Pouches
from games.pouch.options import MAX_POUCHES, MAX_ROUNDS

register = template.Library()

_USUAL_ROUNDS = 5


@register.filter
def with_outlines(content: Pouches) -> list[Figure]:
    """The others are for real pouches: on a screen there would be nothing to feel."""
    return [content.figure[figure] for figure in content.outlines]


@register.filter
def pouch_counts(figures: list[Figure], form: QueryDict) -> list[tuple[str, range]]:
    usual = min(len(figures), MAX_POUCHES)
    return _counts(limits.MIN_FIGURES, usual, MAX_POUCHES, form.get("pouches"))


@register.filter
def round_counts(form: QueryDict) -> list[tuple[str, range]]:
    return _counts(1, _USUAL_ROUNDS, MAX_ROUNDS, form.get("rounds"))


@register.filter
def ticked(form: QueryDict, name: str) -> list[str]:
    """The boxes of this name that were ticked, if the form has come back."""
    return form.getlist(name)


def _counts(least: int, usual: int, most: int, held: str | None) -> list[tuple[str, range]]:
    """Each with its pips. A kept link may hold a number beyond the usual ones."""
    return [(str(n), range(n)) for n in range(least, most + 1) if n <= usual or str(n) == held]
