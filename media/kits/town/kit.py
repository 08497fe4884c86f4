"""The parts of a Lost Pets kit, and what Typst is told of each."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.town import script
from games.town.content import Town
from media.addresses import pictures_under
from media.kits.choices import Choices
from media.kits.kit import GUIDE, Kit, KitPart
from media.kits.press import Press
from media.kits.town import children, choosing, things
from media.kits.town.board import board
from media.kits.town.guide import guide


def _lay_out(town: Town, press: Press) -> dict[str, Any]:
    shirts = choosing.shirts_of(town, press.choices.options)
    parts: dict[str, Callable[[], object]] = {
        "guide": lambda: guide(town, press, len(shirts)),
        "board": lambda: board(town, press, len(shirts)),
        "figures": lambda: [*children.figures(town, press, shirts), *things.pets(press)],
        "cards": lambda: children.large_cards(town, press, shirts),
        "tokens": lambda: {
            "small": children.small_cards(town, press, shirts),
            "keys": things.keys(town, press),
            "toys": things.toys(town, press),
        },
        "toolbox": lambda: things.toolbox(press),
        "dice": lambda: things.dice(town, press),
    }
    # The press finds a stored picture by its name, and needs no signed address.
    with pictures_under("/"):
        return {part: parts[part]() for part in press.choices.parts} | {"words": _words()}


def _words() -> dict[str, list[str] | str]:
    """The title of each kind of piece, and how to make it."""
    make = gettext("Cut along the solid lines, and fold back on the dashed ones.")
    tent = gettext("Glue one end over the other, so that it stands like a tent.")
    halves = gettext("Glue the halves together.")
    cube = gettext("Glue the tabs inside. Card rolls better than paper.")
    return {
        "glue": gettext("glue"),
        "figures": [gettext("Children and pets"), f"{make} {tent}"],
        "cards": [gettext("Large cards"), f"{make} {halves}"],
        "colours": [
            gettext("Colours"),
            gettext("Each shape stands for a colour. Colour in the children before you play."),
        ],
        "listed": [
            gettext("Who has what"),
            gettext("The cards have no room for all of this. Keep it at hand for the hints."),
        ],
        "small": [gettext("Small cards"), gettext("One goes on the house where its child lives.")],
        "keys": [gettext("Keys"), gettext("Each shows the house that it opens.")],
        "toys": [gettext("Toys"), gettext("Your owner knows you by a toy.")],
        "toolbox": [
            gettext("The toolbox"),
            gettext("Lay this sheet beside the board. The keys and toys that you get go on it."),
        ],
        "dice": [gettext("Dice"), f"{make} {cube}"],
    }


def _notes(town: Town, choices: Choices) -> list[str]:
    count = len(script.PAPER_CODES.intersection(script.untyped_lines(town)))
    words = ngettext(
        "%(count)d of the radio’s lines about the pieces is not yet in this pack’s language. "
        "Its author can type it in the studio, under Radio.",
        "%(count)d of the radio’s lines about the pieces are not yet in this pack’s language. "
        "Its author can type them in the studio, under Radio.",
        count,
    )
    return [words % {"count": count}] if count else []


KIT = Kit(
    parts=(
        GUIDE,
        KitPart("board", _("Board"), _("With its crossroads and bridge"), "houses/hall"),
        KitPart("figures", _("Children and pets"), _("To fold and stand up"), "pets/dog"),
        KitPart("cards", _("Large cards"), _("To turn over after a hint"), "things/card-back"),
        KitPart("tokens", _("Small cards, keys and toys"), _("To cut out"), "things/key"),
        KitPart("toolbox", _("Toolbox"), _("Any small box will do as well"), "things/toolbox"),
        KitPart("dice", _("Dice"), _("The radio can roll instead"), "things/die-3"),
    ),
    lay_out=_lay_out,
    read_options=choosing.read_options,
    options_context=choosing.options_context,
    link_query=choosing.link_query,
    notes=_notes,
)
