"""The page of the rules, and the day that they make."""

from math import ceil
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext

from games.town.content import Town
from games.town.state import DARK, MORNING


def rules_page(town: Town, query: QueryDict) -> dict[str, Any]:
    return {
        "forest_counts": list(enumerate((gettext("None"), gettext("One"), gettext("Two")))),
        "turns": range(ceil((DARK - MORNING) / town.rules.minutes_a_turn)),
    }
