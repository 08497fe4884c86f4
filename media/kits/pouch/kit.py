"""The parts and choices of the Feel & Find kit."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.pouch.content import Pouches
from media.kits.choices import BadChoice
from media.kits.kit import GUIDE, Kit, KitPart, Options
from media.kits.pouch.layout import lay_out
from media.kits.pouch.notes import notes

_SHOWS = {"outline": _("Outline"), "photo": _("Photo"), "word": _("Word")}


def _offered(content: Pouches) -> list[str]:
    has = {"outline": content.outlines, "photo": any(f.photo for f in content.figures)}
    return [key for key in _SHOWS if has.get(key, True)]


def _read_options(content: Pouches, query: QueryDict | None) -> Options:
    if query is not None and query.getlist("parts") == ["templates"] and not content.outlines:
        raise BadChoice(
            gettext("No figure in this pack has an outline, so there is nothing to cut.")
        )
    if query is None or "cards" not in query.getlist("parts"):
        return {"shows": _offered(content)}
    if shows := [key for key in _offered(content) if key in query.getlist("shows")]:
        return {"shows": shows}
    raise BadChoice(gettext("Tick at least one thing for the cards to show."), {"shows": []})


def _options_context(content: Pouches, options: Options) -> dict[str, Any]:
    return {"shows": [(key, _SHOWS[key]) for key in _offered(content)]}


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
    read_options=_read_options,
    options_context=_options_context,
    spare_parts=_spare_parts,
    notes=notes,
)
