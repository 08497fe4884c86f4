"""What the radio says only in pairs, in the form of `radio_lines.LINES`."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

#: The place of the recording of a pack's own sentence frame.
OWN_FRAME = "lines/pairs_own_frame"

_TO = "icons/arrow"
_WHAT = "icons/question"
_TALK = "things/hint"
_OWNER = "things/owner"
_BACK = "things/card-back"
_SECRET = "things/secret-card"
_AWAY = "things/look-away"
_FAIRY = "things/fairy"
_YES = "things/yes"
_NO = "things/no"

PAIRS_LINES: dict[str, tuple[str | Promise, tuple[str, ...]]] = {
    "pairs_welcome": (_("One of you gets a secret card. The other finds it."), (_SECRET, _TALK)),
    "pairs_look_away": (_("%(pet)s, cover your eyes and look away!"), ("pet", _AWAY)),
    "pairs_peek": (_("%(pet)s, tap your secret card."), ("pet", _TO, _SECRET)),
    "pairs_remember": (
        _("%(pet)s, look well and don't tell! Then tap the tick."),
        ("pet", _SECRET, _TO, _YES),
    ),
    "pairs_ask": (
        _("%(pet)s, ask your partner. Then turn over the cards that don't fit."),
        ("pet", _TALK, _TO, _BACK),
    ),
    "pairs_frame": (_("Does your card have …?"), (_TALK,)),
    "pairs_frame_number": (_("Is your number …?"), (_TALK,)),
    "pairs_idea": (_("Ask if this is true:"), (_TALK,)),
    "pairs_answer": (_("Keep your card hidden. Answer yes or no."), (_YES, _NO)),
    "pairs_guess": (_("Do you know the card? Then tap the shadow."), (_WHAT, _TO, _OWNER)),
    "pairs_name": (_("%(pet)s, which is the secret card? Tap it."), ("pet", _SECRET, _WHAT)),
    "pairs_not_me": (_("Good try, but it isn't me."), ("child", _NO)),
    "pairs_all_again": (_("Let's look at the other cards again."), (_BACK, "icons/again")),
    "pairs_keep_one": (_("One card has to stay up."), (_SECRET, _WHAT)),
    "pairs_help": (_("The fairy turns some cards for you."), (_FAIRY, _TO, _BACK)),
    "pairs_help_back": (_("The fairy brings some cards back."), (_FAIRY, "icons/again")),
    "pairs_found": (_("Yes, it's me! You found me."), ("child", _YES)),
    "pairs_it_was": (_("The secret card was %(owner)s."), (_SECRET, _TO, "owner")),
    "pairs_swap": (_("Now swap! Tap the arrow."), ("icons/again",)),
    "pairs_last_round": (
        _("It is nearly time. Ask well: the next guess counts."),
        ("icons/clock",),
    ),
    "pairs_won": (_("Well asked and well answered, both of you!"), ("things/trophy",)),
}
