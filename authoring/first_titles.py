"""What a new pack is called. Each title is whole, as “my” takes its noun's gender in German."""

from django.utils.translation import gettext_lazy as _

from authoring.registry import STUDIOS
from authoring.starters import STARTERS, read_starter

_OF_EMPTY_PACKS = {"pouch": _("My Feel & Find"), "town": _("My Lost Pets")}
_OF_COPIES = {
    "pouch": _("My Toys in Pouches"),
    "town": _("My Lost Pets in Pouchtown"),
    "numbers": _("My Lost Pets in Number Town"),
    "french": _("My Lost Pets in France"),
    "hundred": _("My hundred chart"),
    "mystery": _("My Cake Mystery"),
}


def of_an_empty_pack(game: str) -> str:
    return str(_OF_EMPTY_PACKS.get(game, STUDIOS[game].title))


def of_a_copy(starter: str) -> str:
    file, _language = STARTERS[starter]
    return str(_OF_COPIES.get(file, read_starter(starter).title))
