"""What the studio calls the radio's lines and their placeholders."""

from django.utils.text import Truncator
from django.utils.translation import gettext, override

from games.town import script
from games.town.content import Town
from games.town.slips import without_slips
from media.languages import product_language
from media.town.line_groups import PLACEHOLDER_NAMES
from media.town.sought import usual_line


def usual_wording(town: Town, code: str) -> str:
    """What the radio says in this pack if the editor gives no words."""
    with override(product_language(town.language)):
        return usual_line(town, code)


def mended_wording(town: Town, text: str, code: str) -> str:
    """With no slip left. A sentence that began with somebody's name keeps a subject."""
    language = script.hints_language(town) if code == "hint" else town.language
    subjects = {}
    if script.product_speaks(language):
        with override(product_language(language)):
            subjects = dict.fromkeys(("child", "other", "friend", "pet"), gettext("Somebody"))
            subjects["owner"] = gettext("Your owner")
    return without_slips(text, script.SLOTS[code], subjects)


def line_name(town: Town, code: str) -> str:
    if code not in script.CODES:
        return code
    return Truncator(usual_wording(town, code)).chars(60)


def placeholders(code: str) -> list[tuple[str, str]]:
    """Each as it is typed, with what it stands for."""
    return [(f"{{{name}}}", str(PLACEHOLDER_NAMES[name])) for name in script.SLOTS[code].offered]
