"""The page of the rules, and the day that they make."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from authoring.town.pages.riddle import riddle_rules
from games.packs import limits
from games.town.casting import most_children
from games.town.content import Town
from games.town.pack_rules import SPELLS
from games.town.radio.clock import turns_in_a_day

LEVEL_NAMES = {
    "little": _("Little ones"),
    "easy": _("Easy"),
    "medium": _("Medium"),
    "hard": _("Hard"),
}
SPELL_NAMES = {
    "fly": _("Fly to another child"),
    "bridge": _("Open the bridge"),
    "crossroads": _("Open all crossroads"),
    "clock": _("Turn the clock back"),
    "ward": _("Keep the goblin away"),
}


def rules_page(town: Town, query: QueryDict) -> dict[str, Any]:
    return riddle_rules(town, query) | ({**_menus(), **_day(town)} if town.has_board else {})


def _menus() -> dict[str, Any]:
    toys = [
        (
            count,
            ngettext("At most %(count)d toy", "At most %(count)d toys", count) % {"count": count},
        )
        for count in range(1, limits.MAX_TOYS)
    ]
    return {
        "levels": [(level, name, f"things/level-{level}") for level, name in LEVEL_NAMES.items()],
        "clocks": [
            ("turns", gettext("Turn by turn"), "things/sun"),
            ("real", gettext("Real time"), "icons/clock"),
            ("none", gettext("No clock"), "things/cloud"),
        ],
        "toy_counts": [(limits.MAX_TOYS, gettext("As many as fit")), *toys],
        "spells": [(spell, SPELL_NAMES[spell]) for spell in SPELLS],
        "forest_counts": list(enumerate((gettext("None"), gettext("One"), gettext("Two")))),
        "card_turners": [
            (None, gettext("By level")),
            (False, gettext("The children")),
            (True, gettext("The radio")),
        ],
    }


def _day(town: Town) -> dict[str, Any]:
    """A game on the level that the pack starts with."""
    rules, is_little = town.rules, town.rules.level == "little"
    toys = 1 if is_little else min(max(1, most_children(town) // 2), rules.most_toys)
    percents = (getattr(visitor, rules.level) for visitor in (rules.fairy, rules.goblin))
    fairy, goblin = (round(100 / percent) if percent else 0 for percent in percents)
    return {
        "level_name": LEVEL_NAMES[rules.level],
        "clock": "none" if is_little else rules.clock,
        "turns": range(turns_in_a_day(rules.minutes_a_turn)),
        "toys": [f"toys/{toy.picture}" for toy in town.toys[:toys]],
        "fairy_every": fairy,
        "goblin_every": goblin,
        "spell_count": 0 if is_little or not town.stars else len(set(rules.spells)),
    }
