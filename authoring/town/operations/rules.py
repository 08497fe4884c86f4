"""Sets the clock, as a mend or the bots advise."""

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import Plan
from authoring.town.rewriting import Rewrite, not_a_choice
from games.town.pack_rules import LONGEST_DAY, LONGEST_TURN, SHORTEST_DAY, SHORTEST_TURN
from games.town.radio.clock import turns_in_a_day


def _set_clock(edit: Rewrite, form: QueryDict) -> Plan:
    """Takes the `minutes` of a turn, or the `real_minutes` of a day."""
    if "real_minutes" in form:
        count = _number(form["real_minutes"], SHORTEST_DAY, LONGEST_DAY)
        edit.data["rules"] |= {"clock": "real", "real_minutes": count}
        notice = ngettext(
            "It now gets dark after %(count)d real minute.",
            "It now gets dark after %(count)d real minutes.",
            count,
        ) % {"count": count}
    else:
        minutes = _number(form["minutes"], SHORTEST_TURN, LONGEST_TURN)
        edit.data["rules"] |= {"clock": "turns", "minutes_a_turn": minutes}
        notice = turns_notice(minutes)
    return edit.plan(gettext("Set the clock"), notice=notice)


def turns_notice(minutes_a_turn: int) -> str:
    count = turns_in_a_day(minutes_a_turn)
    return ngettext(
        "The pets now have %(count)d turn before dark.",
        "The pets now have %(count)d turns before dark.",
        count,
    ) % {"count": count}


def _number(text: object, least: int, most: int) -> int:
    for number in range(least, most + 1):
        if text == str(number):
            return number
    raise not_a_choice()


OPERATIONS = (_set_clock,)
