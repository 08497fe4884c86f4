"""What the radio says only in the riddle, in the form of `radio_lines.LINES`."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

_TO = "icons/arrow"
_WHAT = "icons/question"
_HINT = "things/hint"
_OWNER = "things/owner"
_BACK = "things/card-back"
_YES = "things/yes"
_NO = "things/no"

RIDDLE_LINES: dict[str, tuple[str | Promise, tuple[str, ...]]] = {
    "riddle_welcome": (_("One of these is your owner. But who?"), ("pet", _WHAT, _OWNER)),
    "riddle_listen": (_("%(pet)s, tap the question mark for a hint."), ("pet", _TO, _HINT)),
    "riddle_wait": (_("A grown-up will give you the next hint."), ("icons/wait", _HINT)),
    "riddle_ask": (_("%(pet)s, what shall we ask? Tap a picture."), ("pet", _WHAT)),
    "riddle_yes": (_("Yes, that is true!"), (_OWNER, _YES)),
    "riddle_no": (_("No, that is not true!"), (_OWNER, _NO)),
    "riddle_untrue": (_("This is not true:"), (_NO,)),
    "riddle_turn": (_("Turn over all who can't be your owner."), (_OWNER, _NO, _TO, _BACK)),
    "riddle_go_on": (_("Are you done? Then tap the question mark."), (_BACK, _YES, _TO, _HINT)),
    "riddle_look_again": (_("Look again! Cards still to turn: %(number)s."), (_BACK, _WHAT)),
    "riddle_missed": (_("Nearly! Look at the cards that wiggle."), ("things/glove", _TO, _BACK)),
    "riddle_well_done": (_("Well done!"), (_BACK, _YES)),
    "riddle_name": (_("Who is your owner? Tap the card."), (_OWNER, _WHAT)),
    "riddle_not_me": (_("Good try! It isn't me, so keep looking."), ("child", _NO)),
    "riddle_hint_first": (_("First we need a hint."), (_HINT, _TO, _BACK)),
}
