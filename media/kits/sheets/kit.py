"""The sheets that a town pack gives, and what Typst is told of each."""

from typing import Any

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.town.casting import only_story_tells_apart
from games.town.content import Town
from media.addresses import pictures_under
from media.kits.choices import Choices
from media.kits.kit import Kit, KitPart
from media.kits.press import Press
from media.kits.sheets import choosing, dealing
from media.kits.sheets.cast import Cast
from media.kits.sheets.pairs import face_sheet
from media.kits.sheets.riddles import Setter
from media.town.sought import before_the_answer

_ANSWERS = pgettext_lazy("the key to a worksheet", "Answers")


def _lay_out(town: Town, press: Press) -> dict[str, Any]:
    setter = Setter(town, press, Cast(town, press))
    dealt, pages, answers = _dealt(town, press.choices), [], []
    # The press finds a stored picture by its name, and needs no signed address.
    with pictures_under("/"):
        for part, label, sheet in dealt:
            pages.append(setter.page(sheet, label) | {"part": part})
            answers.append(setter.answer(sheet, label))
            press.progress(len(pages) / len(dealt))
        pairs = face_sheet(town, setter.cast) if "pairs" in press.choices.parts else None
    words = _words(town, press.choices.options["deal"])
    return {"sheets": pages, "answers": answers, "pairs": pairs, "words": words}


def _dealt(town: Town, choices: Choices) -> list[tuple[str, str, dealing.Sheet]]:
    """Each sheet with its part and its label."""
    deal, count, asks = (choices.options[key] for key in ("deal", "count", "questions"))
    dealt = []
    if "riddle" in choices.parts:
        dealt.append(("riddle", "", dealing.one_sheet(town, deal, with_questions=asks)))
    if "class" in choices.parts:
        for number, sheet in enumerate(dealing.class_set(town, deal, count, with_questions=asks)):
            dealt.append(("class", gettext("Sheet %(number)d") % {"number": number + 1}, sheet))
    return dealt


def _words(town: Town, deal: int) -> dict[str, str]:
    return {
        "name": pgettext("a pupil writes it on a sheet", "Name:"),
        "found": before_the_answer(town),
        "spare": gettext("Room for working out"),
        "deal": gettext("Deal %(number)d") % {"number": deal},
        "play": gettext("Play on a screen"),
        "answers": str(_ANSWERS),
        "key": gettext(
            "For you, not for the children. In brackets: how many are left after each step."
        ),
        "secrets": gettext("Secret cards"),
        "cut": gettext("Cut them out and lay them face down. Each pair needs one set."),
    }


def _notes(town: Town, choices: Choices) -> list[str]:
    parts, notes = choices.parts, []
    is_story_only = only_story_tells_apart(town)
    if "pairs" in parts:
        notes.append(gettext("Copy the face sheet for each child, and the cards for each pair."))
    if "riddle" in parts and (town.owner or town.story):
        notes.append(gettext("This pack has a fixed owner, so every deal has the same answer."))
    if "class" in parts and is_story_only:
        notes.append(gettext("Only this pack’s story tells its cast apart, so all sheets tell it."))
    elif "class" in parts and choices.options["count"] > len(town.children):
        notes.append(gettext("There are more sheets than cards, so some have the same answer."))
    if choices.options["questions"] and parts != ("pairs",):
        notes.append(gettext("Beside each wrong answer stands a false hint, so every sum counts."))
    return notes


KIT = Kit(
    parts=(
        KitPart("riddle", _("Riddle sheet"), _("One riddle, to copy for all"), "things/hint"),
        KitPart("class", _("Class set"), _("Another riddle for each child"), "things/owner", False),
        KitPart("pairs", _("Face sheet"), _("For guessing in pairs"), "things/card-back", False),
    ),
    lay_out=_lay_out,
    read_options=choosing.read_options,
    options_context=choosing.options_context,
    notes=_notes,
    way="riddle",
    is_loose_sheets=True,
    enclosures={"answers": _ANSWERS, "secrets": _("Secret cards")},
)
