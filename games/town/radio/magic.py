"""Magic: a child with a star casts one spell in a game."""

from games.messages import Refused
from games.town.content import Town
from games.town.pack_rules import SPELLS, Spell
from games.town.state import MORNING, Radio

CLOCK_SPELL_MINUTES = 60
_WARD_TURNS = 8


def check_magic(radio: Radio, child: str) -> None:
    if child not in radio.stars:
        raise Refused("no_star", child=child)


def cast_spell(town: Town, radio: Radio, child: str, *, all_open: bool) -> Spell:
    """A spell that is not pinned is one that does some good just now."""
    check_magic(radio, child)
    radio.stars.remove(child)
    useful: dict[Spell, bool] = {
        "fly": True,
        "bridge": not radio.bridge_open and any(path.bridge for path in town.paths),
        "crossroads": not all_open,
        "clock": radio.options.has_clock and radio.minutes >= MORNING + CLOCK_SPELL_MINUTES,
        "ward": radio.goblin_away_until <= radio.turns,
    }
    known = [spell for spell in SPELLS if spell in town.rules.spells]
    choice = [spell for spell in known if useful[spell]] or known
    spell = radio.secrets.spells[child] or radio.chance().pick(choice)
    if spell == "bridge":
        radio.bridge_open = True
    elif spell == "clock":
        radio.minutes = max(MORNING, radio.minutes - CLOCK_SPELL_MINUTES)
    elif spell == "ward":
        radio.goblin_away_until = radio.turns + 1 + _WARD_TURNS
    radio.say(f"spell_{spell}", child=child)
    return spell
