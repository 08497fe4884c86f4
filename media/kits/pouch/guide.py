"""The words of the Feel & Find kit, with their pictures."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from media.kits.press import Press

_PICTURES = ("pets/cat", "things/pouch", "things/pouch-open", "pets/dog")
_GETTING_READY = {
    "stickers/sock": _(
        "Choose up to eight things, and hide each in a pouch. Socks that look alike make good "
        "pouches."
    ),
    "things/card-back": _(
        "Look at their cards together, then shuffle them into a stack, face down. Mix up the "
        "pouches."
    ),
}
_TURNS = {
    "things/two-hands": _(
        "The youngest begins. Turn over a card, and feel as many pouches as you like. No peeking!"
    ),
    "things/pouch-open": _(
        "Open one, and lay the thing on the card. If it matches, the card is yours. If not, it "
        "goes back into the stack."
    ),
    "things/trophy": _(
        "Hide the thing again, mix the pouches, and pass the turn. When the stack is empty, "
        "finish the round. The longest row of cards wins."
    ),
}
_RACE = {
    "things/glove": _(
        "Turn over a card, join hands and count to three. Then all feel at once, one pouch at a "
        "time."
    ),
    "things/yes": _(
        "Found it? Call out, and everyone stops. If you are right, the card is yours. If not, the"
        " others go on without you. The last one left gets the card."
    ),
}
_WAYS = {
    "things/pouch": _(
        "Only one bag? Put everything in, and find the card’s thing. Or say what you feel before "
        "you pull it out."
    ),
    "things/one-hand": _(
        "Easier: five things that feel very different. Harder: one hand only, or swap each thing "
        "that is found for a new one."
    ),
    "icons/warning": _(
        "Small things can be swallowed. Keep them from children under three, and stay close."
    ),
}
_SUPPLIES = {
    "stickers/sock": _("Socks or pouches that look alike, or one big bag"),
    "things/card-back": _("Thick paper for the cards, and cardboard for the figures"),
    "stickers/paintbrush": _("Scissors, glue, and a pen for the blank cards"),
}


def texts(press: Press) -> dict[str, Any]:
    def steps(rows: Mapping[str, object]) -> list[dict[str, str]]:
        return [{"picture": press.art(name), "text": str(text)} for name, text in rows.items()]

    return {
        "guide": {
            "pictures": [press.art(name) for name in _PICTURES],
            "sections": [
                {"title": gettext("Get ready"), "steps": steps(_GETTING_READY)},
                {"title": gettext("Take turns"), "steps": steps(_TURNS)},
                {"title": gettext("Or have a race"), "steps": steps(_RACE)},
                {"title": gettext("More ways to play"), "steps": steps(_WAYS)},
            ],
            "companion": gettext(
                "Scan this code, and the screen turns the cards, gives the start signal and "
                "keeps the score. The children feel the real pouches."
            ),
        },
        "supplies": steps(_SUPPLIES),
        "words": {
            "list": gettext("Things to collect"),
            "list_hint": gettext(
                "Find the real thing, or cut its template from cardboard. “Drawn” means that "
                "it was never measured, so a real one may be larger or smaller."
            ),
            "templates": pgettext("to cut out", "Templates"),
            "templates_hint": gettext(
                "Glue this page onto thick cardboard, and cut along the outside of each line. "
                "Two layers are easier to feel."
            ),
            "tile_hint": gettext(
                "This thing takes several pages. Cut along the dashed lines at the left and the "
                "top, and glue each page onto its neighbour so that the crosses meet."
            ),
            "smaller": gettext("Smaller than the real thing"),
            "blank": gettext("Lay a thing here and draw round it"),
        },
    }
