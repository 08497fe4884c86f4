"""Puts whoever a pack with no board looks for, such as "the cake thief", in the owner's place.

The editor types one form of the name, so it only goes where German needs no other case.
"""

import re

from django.utils.functional import Promise
from django.utils.text import capfirst
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from games.town.content import Town
from games.town.script import SLOTS
from media.town.radio_lines import usual_words

_LINES: dict[str, str | Promise] = {
    # Translators: in these, who is in the nominative and has its article: "the cake thief".
    "riddle_welcome": _("One of these is %(who)s. But who?"),
    "riddle_turn": _("Turn over all who can't be %(who)s."),
    "riddle_name": _("Who is %(who)s? Tap the card."),
    "still_possible": _("%(other)s could still be %(who)s."),
    "found": _("Yes, it's me! You found me."),
    "won": _("Hooray! You have found %(who)s!"),
    "owner_was": _("%(owner)s is %(who)s."),
}
_OWNER = re.compile(r"\b(your owner|das gesuchte Kind|die gesuchte Zahl)\b", re.IGNORECASE)
_ARTICLE = re.compile(r"^(The|An?|Our|My|Your|Der|Die|Das|Eine?|Unsere?) ")


def in_hint(town: Town, sentence: str) -> str:
    """`sentence` is the product's own, in the active language."""
    if not (who := _who(town)):
        return sentence
    return _OWNER.sub(lambda found: who if found.start() else capfirst(who), sentence)


def usual_line(town: Town, code: str) -> str:
    """The product's wording of a line for this pack, in the active language."""
    if code not in _LINES or not (who := _who(town)):
        return usual_words(code)
    return str(_LINES[code]) % {"who": who, **{n: f"{{{n}}}" for n in SLOTS[code].offered}}


def before_the_answer(town: Town) -> str:
    """On a sheet."""
    if who := _who(town):
        return capfirst(gettext("%(who)s is:") % {"who": who})
    return gettext("My owner is:")


def _who(town: Town) -> str:
    """It is in the pack's language, and goes into no sentence of another."""
    language = (get_language() or "").partition("-")[0]
    if town.has_board or language != town.language.partition("-")[0]:
        return ""
    return _ARTICLE.sub(lambda found: found[0].lower(), town.riddle.sought.strip().rstrip(".?!"))
