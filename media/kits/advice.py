"""What she is told about any kit before she prints it, on its page or in the terminal."""

from django.utils.translation import get_language_info, gettext

from games.packs.parts import Pack
from media.kits.choices import Choices
from media.kits.registry import KITS
from media.languages import product_language


def notes_on(content: Pack, choices: Choices) -> list[str]:
    return KITS[choices.kit].notes(content, choices)


def how_to_add_a_font(folder: object) -> str:
    words = gettext(
        "A letter prints as a box, and an emoji is left out. To print them, put a font that has "
        "them (a .ttf or .otf file, such as a free Noto font) into %(folder)s, "
        "and make the kit again."
    )
    return words % {"folder": folder}


def lost_picture() -> str:
    return gettext(
        "One of this pack’s photos can’t be read, so there is no kit. "
        "Put the photo in again in the studio."
    )


def other_language(content: Pack) -> list[str]:
    """A warning and its cause, if the product's own words can't be in the pack's language."""
    printed = product_language(content.language).partition("-")[0]
    if printed == content.language.partition("-")[0]:
        return []
    warning = gettext("The guide and all instructions are printed in %(language)s.")
    cause = gettext(
        "Pouchtown doesn’t speak this pack’s language. What its author typed is printed as it is."
    )
    return [warning % {"language": get_language_info(printed)["name_translated"]}, cause]
