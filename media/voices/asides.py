"""What a room says by itself, with no move to cause it. It can be recorded like any line."""

from django.utils.translation import gettext_lazy as _

from media import art
from media.voices.pieces import Phrase

_WORDINGS = {
    "held": _("Stop and listen! Your game will wait for you."),
    "you": _("%(pet)s, that’s you! Your turn is coming. You can help with the cards."),
    "napping": _("%(pet)s is having a nap. We play on."),
    "awake": _("%(pet)s is back. Hello!"),
}
#: Only a town with a board says these.
OF_SEATS = ("you", "napping", "awake")


def aside(code: str, pet: str = "") -> Phrase:
    """In the active language."""
    source, wording = f"lines/{code}", str(_WORDINGS[code]) % {"pet": "{pet}"}
    if not pet:
        return Phrase(source, wording)
    return Phrase(source, wording, {"pet": art.label(f"pets/{pet}")}, {"pet": f"pets/{pet}"})
