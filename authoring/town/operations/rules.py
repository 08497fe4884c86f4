"""Sets the clock, as a mend or the bots advise."""

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import Plan
from authoring.town.rewriting import Rewrite, not_a_choice
from games.town.pack_rules import LONGEST_TURN, SHORTEST_TURN
from games.town.radio.clock import turns_in_a_day

_MINUTES = {str(minutes): minutes for minutes in range(SHORTEST_TURN, LONGEST_TURN + 1)}


def set_clock(edit: Rewrite, form: QueryDict) -> Plan:
    if (minutes := _MINUTES.get(str(form["minutes"]))) is None:
        raise not_a_choice()
    edit.data["rules"] |= {"clock": "turns", "minutes_a_turn": minutes}
    turns = turns_in_a_day(minutes)
    notice = ngettext(
        "The pets now have %(turns)d turn before dark.",
        "The pets now have %(turns)d turns before dark.",
        turns,
    )
    return edit.plan(gettext("Set the clock"), notice=notice % {"turns": turns})


OPERATIONS = (set_clock,)
