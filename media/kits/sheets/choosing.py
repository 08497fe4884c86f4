"""Her choices about the sheets: how many, which deal, and whether the hints are earned."""

from django.http import QueryDict
from django.utils.translation import gettext

from games.town.asking.dealing import has_questions
from games.town.content import Town
from media.kits.choices import BadChoice
from media.kits.kit import Options

_USUAL_SHEETS, _MOST_SHEETS, _MOST_DEALS = 30, 60, 9999


def read_options(town: Town, form: QueryDict | None) -> Options:
    form = form or QueryDict()
    options = {
        "count": _whole(form.get("count", str(_USUAL_SHEETS))),
        "deal": _whole(form.get("deal", "1")),
        "questions": has_questions(town) and "no_questions" not in form,
    }
    if not 1 <= options["count"] <= _MOST_SHEETS:
        if "class" in form.getlist("parts"):
            words = gettext("A class set has 1 to %(most)d sheets. Type how many you need.")
            raise BadChoice(words % {"most": _MOST_SHEETS}, options)
        options["count"] = _USUAL_SHEETS
    if not 1 <= options["deal"] <= _MOST_DEALS:
        words = gettext("The deal is a number from 1 to %(most)d.")
        raise BadChoice(words % {"most": _MOST_DEALS}, options)
    return options


def options_context(town: Town, options: Options) -> Options:
    return {"has_questions": has_questions(town), "most": _MOST_SHEETS, "most_deals": _MOST_DEALS}


def _whole(text: str) -> int:
    """0 for what is no such number."""
    return int(text) if text.strip().isdecimal() and len(text) < 10 else 0
