"""Words for a town's rules."""

from typing import TYPE_CHECKING

from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.history.words.glossary import Fields, Topic, Value, Within, as_it_is
from authoring.town.pages.rules import LEVEL_NAMES, SPELL_NAMES
from games.town.content import Town
from games.town.pack_rules import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_CLOCKS = {"turns": _("Turn by turn"), "real": _("Real time"), "none": _("No clock")}
_TURNERS = {None: _("By level"), False: _("The children"), True: _("The radio")}

_PLAIN = {
    "minutes_a_turn": _("Town minutes for each turn"),
    "real_minutes": _("Real minutes until dark"),
    "most_toys": _("Toys in one game"),
    "forest_children": _("Children who start in the forest"),
    "easy_keeps_forest_children": _("Keep the forest children on easy"),
    "second_child": _("A pet may take a second child along"),
    "small_steps": _("Prefer small hints"),
    "memory": _("Memory game"),
    "place_children": _("The players place the children"),
}
_RIDDLE = {
    "hints": _("Hints in a riddle"),
    "cards": _("Cards in a riddle"),
    "sought": _("Who is being looked for?"),
    "frame": _("How a question begins"),
    "frame_language": _("Language of the sentence frame"),
}


def _chances(whose: "StrOrPromise") -> Within:
    return Within(
        {
            level: Value(format_lazy("{} ({})", whose, name), as_it_is(level))
            for level, name in LEVEL_NAMES.items()
        }
    )


def _spells(town: Town, rules: Rules) -> dict[str, str]:
    on, off = gettext("on"), gettext("off")
    return {str(name): on if spell in rules.spells else off for spell, name in SPELL_NAMES.items()}


_RULES: Fields = {
    "level": Value(_("Level"), lambda town, rules: LEVEL_NAMES[rules.level]),
    "clock": Value(_("Clock"), lambda town, rules: _CLOCKS[rules.clock]),
    **{field: Value(label, as_it_is(field)) for field, label in _PLAIN.items()},
    "fairy": _chances(_("Fairy’s chance")),
    "goblin": _chances(_("Goblin’s chance")),
    "spells": Value(_("Spells"), _spells),
    "turn_cards": Value(_("Who turns the cards"), lambda town, rules: _TURNERS[rules.turn_cards]),
}

TOPICS = (
    Topic(
        _("Rules"),
        {
            "rules": Within(_RULES),
            "riddle": Within({field: Value(t, as_it_is(field)) for field, t in _RIDDLE.items()}),
        },
    ),
)
