"""What she is told about any kit before she prints it, on its page or in the terminal."""

from django.utils.translation import get_language_info, gettext

from games.packs.parts import Pack
from media.kits.choices import Choices
from media.kits.registry import KITS
from media.languages import product_language


def notes_on(content: Pack, choices: Choices) -> list[str]:
    return [*KITS[choices.kit].notes(content, choices), *_language(content)]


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


def _language(content: Pack) -> list[str]:
    printed = product_language(content.language).partition("-")[0]
    if printed == content.language.partition("-")[0]:
        return []
    words = gettext(
        "Pouchtown doesn’t speak this pack’s language, so the guide is in %(language)s. "
        "Names are printed as they were typed."
    )
    return [words % {"language": get_language_info(printed)["name_translated"]}]
