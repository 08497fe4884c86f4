"""All that the radio says in Feel & Find, by code. The studio lists it to be recorded, in order."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

_WORDINGS: dict[str, str | Promise] = {
    "find": _("{pet}, find this one!"),
    "pick_up": _("Tap a pouch to pick it up."),
    "rub": _("Rub the pouch. Is it the same?"),
    "choose": _("If it is, tap the big yellow button. If not, try another pouch."),
    "fits": _("It fits! Well done, {pet}!"),
    "found_it": _("Yes! You found it, {pet}!"),
    "same": _("Just the same! Clever fingers, {pet}!"),
    "another": _("Good try, {pet}! That is another shape."),
    "go_on": _("Tap the big yellow button to go on."),
    "again": _("Tap the big yellow button to play again."),
    "youngest": _("Who is the youngest? Tap your pet. You start!"),
    "practise": _("Let's practise. Tap a card."),
    "practise_rub": _("Rub the pouch to feel it."),
    "practise_more": _("Try another card, or tap the big yellow button to start."),
    "all_done": _("All done! Thank you for playing!"),
    "longest_row": _("{pet} has the longest row. Hooray!"),
    "all_win": _("Your rows are just as long. Everybody wins!"),
    "some_win": _("These pets share the win. Hooray!"),
    "found_none": _("Those were tricky! Well tried!"),
    "found_one": _("Hooray! You found 1 card!"),
}

CODES = (*_WORDINGS, "found_cards")


def wording(code: str, count: int = 2) -> str:
    """In the active language, with its placeholders still in."""
    if code == "found_cards":
        return ngettext(
            "Hooray! You found {count} card!", "Hooray! You found {count} cards!", count
        )
    return str(_WORDINGS[code])
