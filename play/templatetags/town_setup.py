"""What the set-up of Lost Pets shows as chosen."""

from typing import Any

from django import template
from django.http import QueryDict

from games.town.asking.dealing import has_questions
from games.town.content import Town
from games.town.levels import usual_options
from play.town.screens import SCREENS

register = template.Library()


@register.simple_tag
def town_choices(town: Town, form: QueryDict) -> dict[str, Any]:
    """Exactly what the form would start. With an empty form, what the pack's editor chose."""
    chosen = SCREENS.read_options(town, form) if form else usual_options(town)
    return chosen | {"has_questions": has_questions(town)}
