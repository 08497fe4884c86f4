"""The parts of the Feel & Find kit."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.pouch.content import Pouches
from media.kits.kit import GUIDE, Kit, KitPart
from media.kits.pouch import choosing
from media.kits.pouch.layout import lay_out
from media.kits.pouch.notes import notes


def _spare_parts(content: Pouches) -> tuple[str, ...]:
    """She has the things that she measured, so there is nothing to collect or to cut out."""
    has_them = all(figure.true_size for figure in content.figures)
    return ("list", "blanks", "templates") if has_them else ()


KIT = Kit(
    parts=(
        GUIDE,
        KitPart("list", _("Things to collect"), _("A list to tick off"), "stickers/sock"),
        KitPart("cards", _("Cards"), _("Lay the real thing on its outline"), "stickers/fish"),
        KitPart(
            "blanks",
            _("Blank cards"),
            _("For things that the children bring"),
            "stickers/paintbrush",
        ),
        KitPart(
            "templates",
            pgettext_lazy("to cut out", "Templates"),
            _("To cut the figures from cardboard"),
            "things/card-back",
        ),
    ),
    lay_out=lay_out,
    read_options=choosing.read_options,
    options_context=choosing.options_context,
    spare_parts=_spare_parts,
    notes=notes,
)
