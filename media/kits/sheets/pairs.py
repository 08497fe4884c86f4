"""The face sheet for guessing in pairs, and the small cards to draw the secret from."""

from typing import Any

from django.utils.translation import gettext, override

from games.messages import message
from games.town import script
from games.town.content import Town, Trait
from media.kits.sheets.cast import Cast
from media.languages import product_language
from media.town.speech import line_for

#: What a drawing still shows in lines, or after a copier.
_PLAIN_TO_SEE = {"shirt", "hair_style", "hat", "glasses", "beard", "moustache"}


def face_sheet(town: Town, cast: Cast) -> dict[str, Any]:
    unseen = [trait.id for trait in town.traits if not _is_plain(town, trait)]
    children = list(town.child)
    return {
        "wall": cast.wall(children, unseen, as_cards=True),
        "frame": town.riddle.frame.strip() or _usual_frame(town),
        "how": gettext(
            "Draw a secret card. Take turns to ask, and answer yes or no. "
            "Cover all who don’t fit. Who is left?"
        ),
        "secrets": [
            {"name": cast.name(child), "face": cast.face(child, as_card=True)} for child in children
        ],
    }


def _usual_frame(town: Town) -> str:
    """As on screen: in the language of the hints, in which the children ask."""
    shown = town.trait.get(town.card_trait or "") if town.cards == "word" else None
    line = message("pairs_frame_number" if shown and shown.is_number else "pairs_frame")
    language = script.hints_language(town)
    with override(product_language(language if script.product_speaks(language) else town.language)):
        return line_for(town, line, "dog").text


def _is_plain(town: Town, trait: Trait) -> bool:
    are_dolls = town.cards == "doll" and not any(child.photo for child in town.children)
    return are_dolls and trait.on_cards and trait.look in _PLAIN_TO_SEE
