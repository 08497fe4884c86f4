"""What the things that dolls wear and hold are called, and the hints about them.

Each thing has sentences of its own, which settle gender, number and case. Only the colour is put
in: as a stem, to which the sentence adds its ending ("einen %(colour)sen Schal").
"""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.town.looks import Thing

_Words = str | Promise

#: Each colour by itself, and before a noun.
COLOUR_WORDS: dict[object, tuple[_Words, _Words]] = {
    # Translators: before a noun, give the stem alone. Each sentence adds the ending.
    "red": (pgettext_lazy("colour", "red"), pgettext_lazy("colour before a noun", "red")),
    "blue": (pgettext_lazy("colour", "blue"), pgettext_lazy("colour before a noun", "blue")),
    "yellow": (pgettext_lazy("colour", "yellow"), pgettext_lazy("colour before a noun", "yellow")),
    "green": (pgettext_lazy("colour", "green"), pgettext_lazy("colour before a noun", "green")),
    # Translators: before a noun, choose a word that takes endings, such as "orangefarben".
    "orange": (pgettext_lazy("colour", "orange"), pgettext_lazy("colour before a noun", "orange")),
    "pink": (pgettext_lazy("colour", "pink"), pgettext_lazy("colour before a noun", "pink")),
    "purple": (pgettext_lazy("colour", "purple"), pgettext_lazy("colour before a noun", "purple")),
    "sky": (
        pgettext_lazy("colour", "light blue"),
        pgettext_lazy("colour before a noun", "light blue"),
    ),
    "brown": (pgettext_lazy("colour", "brown"), pgettext_lazy("colour before a noun", "brown")),
    "grey": (pgettext_lazy("colour", "grey"), pgettext_lazy("colour before a noun", "grey")),
    "black": (pgettext_lazy("colour", "black"), pgettext_lazy("colour before a noun", "black")),
    "white": (pgettext_lazy("colour", "white"), pgettext_lazy("colour before a noun", "white")),
}


class ThingWords(NamedTuple):
    name: _Words
    has: _Words
    has_none: _Words
    has_in_colour: _Words
    has_none_in_colour: _Words
    is_one_of: _Words


THING_WORDS: dict[Thing, ThingWords] = {
    "scarf": ThingWords(
        pgettext_lazy("thing to wear or hold", "scarf"),
        gettext_lazy("Your owner has a scarf."),
        gettext_lazy("Your owner has no scarf."),
        gettext_lazy("Your owner has a %(colour)s scarf."),
        gettext_lazy("Your owner has no %(colour)s scarf."),
        gettext_lazy("Your owner's scarf is %(colours)s."),
    ),
    "gloves": ThingWords(
        pgettext_lazy("thing to wear or hold", "gloves"),
        gettext_lazy("Your owner has gloves."),
        gettext_lazy("Your owner has no gloves."),
        gettext_lazy("Your owner has %(colour)s gloves."),
        gettext_lazy("Your owner has no %(colour)s gloves."),
        gettext_lazy("Your owner's gloves are %(colours)s."),
    ),
    "boots": ThingWords(
        pgettext_lazy("thing to wear or hold", "boots"),
        gettext_lazy("Your owner has boots."),
        gettext_lazy("Your owner has no boots."),
        gettext_lazy("Your owner has %(colour)s boots."),
        gettext_lazy("Your owner has no %(colour)s boots."),
        gettext_lazy("Your owner's boots are %(colours)s."),
    ),
    "coat": ThingWords(
        pgettext_lazy("thing to wear or hold", "coat"),
        gettext_lazy("Your owner has a coat."),
        gettext_lazy("Your owner has no coat."),
        gettext_lazy("Your owner has a %(colour)s coat."),
        gettext_lazy("Your owner has no %(colour)s coat."),
        gettext_lazy("Your owner's coat is %(colours)s."),
    ),
    "skirt": ThingWords(
        pgettext_lazy("thing to wear or hold", "skirt"),
        gettext_lazy("Your owner has a skirt."),
        gettext_lazy("Your owner has no skirt."),
        gettext_lazy("Your owner has a %(colour)s skirt."),
        gettext_lazy("Your owner has no %(colour)s skirt."),
        gettext_lazy("Your owner's skirt is %(colours)s."),
    ),
    "trousers": ThingWords(
        pgettext_lazy("thing to wear or hold", "trousers"),
        gettext_lazy("Your owner has trousers."),
        gettext_lazy("Your owner has no trousers."),
        gettext_lazy("Your owner has %(colour)s trousers."),
        gettext_lazy("Your owner has no %(colour)s trousers."),
        gettext_lazy("Your owner's trousers are %(colours)s."),
    ),
    "tie": ThingWords(
        pgettext_lazy("thing to wear or hold", "tie"),
        gettext_lazy("Your owner has a tie."),
        gettext_lazy("Your owner has no tie."),
        gettext_lazy("Your owner has a %(colour)s tie."),
        gettext_lazy("Your owner has no %(colour)s tie."),
        gettext_lazy("Your owner's tie is %(colours)s."),
    ),
    "belt": ThingWords(
        pgettext_lazy("thing to wear or hold", "belt"),
        gettext_lazy("Your owner has a belt."),
        gettext_lazy("Your owner has no belt."),
        gettext_lazy("Your owner has a %(colour)s belt."),
        gettext_lazy("Your owner has no %(colour)s belt."),
        gettext_lazy("Your owner's belt is %(colours)s."),
    ),
    "hat_colour": ThingWords(
        pgettext_lazy("thing to wear or hold", "hat colour"),
        gettext_lazy("Your owner wears a hat."),
        gettext_lazy("Your owner has no hat."),
        gettext_lazy("Your owner has a %(colour)s hat."),
        gettext_lazy("Your owner has no %(colour)s hat."),
        gettext_lazy("Your owner's hat is %(colours)s."),
    ),
    "bow": ThingWords(
        pgettext_lazy("thing to wear or hold", "hair bow"),
        gettext_lazy("Your owner has a hair bow."),
        gettext_lazy("Your owner has no hair bow."),
        gettext_lazy("Your owner has a %(colour)s hair bow."),
        gettext_lazy("Your owner has no %(colour)s hair bow."),
        gettext_lazy("Your owner's hair bow is %(colours)s."),
    ),
    "earrings": ThingWords(
        pgettext_lazy("thing to wear or hold", "earrings"),
        gettext_lazy("Your owner has earrings."),
        gettext_lazy("Your owner has no earrings."),
        gettext_lazy("Your owner has %(colour)s earrings."),
        gettext_lazy("Your owner has no %(colour)s earrings."),
        gettext_lazy("Your owner's earrings are %(colours)s."),
    ),
    "bag": ThingWords(
        pgettext_lazy("thing to wear or hold", "bag"),
        gettext_lazy("Your owner has a bag."),
        gettext_lazy("Your owner has no bag."),
        gettext_lazy("Your owner has a %(colour)s bag."),
        gettext_lazy("Your owner has no %(colour)s bag."),
        gettext_lazy("Your owner's bag is %(colours)s."),
    ),
    "balloon": ThingWords(
        pgettext_lazy("thing to wear or hold", "balloon"),
        gettext_lazy("Your owner has a balloon."),
        gettext_lazy("Your owner has no balloon."),
        gettext_lazy("Your owner has a %(colour)s balloon."),
        gettext_lazy("Your owner has no %(colour)s balloon."),
        gettext_lazy("Your owner's balloon is %(colours)s."),
    ),
    "flower": ThingWords(
        pgettext_lazy("thing to wear or hold", "flower"),
        gettext_lazy("Your owner has a flower."),
        gettext_lazy("Your owner has no flower."),
        gettext_lazy("Your owner has a %(colour)s flower."),
        gettext_lazy("Your owner has no %(colour)s flower."),
        gettext_lazy("Your owner's flower is %(colours)s."),
    ),
    "book": ThingWords(
        pgettext_lazy("thing to wear or hold", "book"),
        gettext_lazy("Your owner has a book."),
        gettext_lazy("Your owner has no book."),
        gettext_lazy("Your owner has a %(colour)s book."),
        gettext_lazy("Your owner has no %(colour)s book."),
        gettext_lazy("Your owner's book is %(colours)s."),
    ),
    "ball": ThingWords(
        pgettext_lazy("thing to wear or hold", "ball"),
        gettext_lazy("Your owner has a ball."),
        gettext_lazy("Your owner has no ball."),
        gettext_lazy("Your owner has a %(colour)s ball."),
        gettext_lazy("Your owner has no %(colour)s ball."),
        gettext_lazy("Your owner's ball is %(colours)s."),
    ),
}
