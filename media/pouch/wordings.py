"""All that the radio says in Feel & Find, by code. The studio lists it to be recorded, in order."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from media.pouch import real_wordings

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
    "all_find": _("Everybody, find this one!"),
    "join_hands": _("Join hands! Tap the big yellow button."),
    "join_hands_first": _("First we all join hands."),
    "waiting_for": _("We are waiting for you, {pet}."),
    "ready": pgettext_lazy("the start of a race", "Ready"),
    "steady": pgettext_lazy("the start of a race", "Steady"),
    "go": pgettext_lazy("the start of a race", "Go!"),
    "wait_for_go": _("Wait for the green light!"),
    "who_is_first": _("Who finds it first?"),
    "pouch_is_held": _("Someone has that pouch. Take another!"),
    "stop": _("Stop! {pet} has called."),
    "too_late": _("So close! Someone called just before you."),
    "give_the_signal": _("Rest until the next card, {pet}. You give the signal!"),
    "you_are_out": _("Have a rest. You are back for the next card."),
    "last_one_in": _("{pet} is the last one in, and gets the card!"),
    "too_small": _("This screen is too small for so many racers. Ask a grown-up!"),
    "joined": _("{pet} is playing too. Welcome!"),
    "away": _("{pet} is having a nap. We play on."),
    "back": _("{pet} is here. Hello!"),
    "last_round": _("This is the last round!"),
    "more_time": _("We have more time. Let's play on!"),
    "hint": _("Here is some help. Look at the pouches!"),
    "found_one": _("Hooray! You found 1 card!"),
}

CODES = (*_WORDINGS, "found_cards")


def wording(code: str, count: int = 2) -> str:
    """In the active language, with its placeholders still in."""
    if code == "found_cards":
        return ngettext(
            "Hooray! You found {count} card!", "Hooray! You found {count} cards!", count
        )
    return str(_WORDINGS.get(code) or real_wordings.WORDINGS[code])
