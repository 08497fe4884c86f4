"""Words for a town's hints, story, questions and radio lines."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.history.words.glossary import (
    Fields,
    Parts,
    Topic,
    Value,
    Within,
    as_it_is,
    nameless,
    quoted,
)
from authoring.history.words.pictures import PICTURE
from authoring.languages import language_name
from authoring.town import names
from authoring.town.history_words.cast import child_in
from authoring.town.line_words import line_name
from games.town.content import Hint, RadioLine, Step, Town, once_per_town
from games.town.script import hints_language, wordings
from media.town.question_words import questions_language
from media.town.words import hint_text


@once_per_town
def _hint_numbers(town: Town) -> dict[str, int]:
    return {hint.id: number for number, hint in enumerate(town.hints, start=1)}


def _hint_number(town: Town, hint: Hint) -> str:
    return gettext("hint %(number)d") % {"number": _hint_numbers(town)[hint.id]}


def _hint(town: Town, hint: Hint) -> str:
    return f"{_hint_number(town, hint)} {quoted(names.hint_name(town, hint))}"


def _switched(old: bool, new: bool) -> str:
    return gettext("Switched on") if new else gettext("Switched off")


def _step(town: Town, step: Step) -> str:
    hint = town.hint.get(step.hint)
    return _hint(town, hint) if hint else gettext("a deleted hint")


def _door(town: Town, step: Step) -> str:
    return names.place_name(town, step.door) if step.door else gettext("the next door")


def _text(town: Town, part: object) -> str:
    return quoted(getattr(part, "text", "")) or gettext("one with no words")


def _line(town: Town, line: RadioLine) -> str:
    """By her own words if it has any, as those are what she will remember."""
    return quoted(next(iter(wordings(town, line.id).values()), "") or line_name(town, line.id))


def _right(old: bool, new: bool) -> str:
    return gettext("Now a right answer") if new else gettext("Now a wrong answer")


_REWORDED = Value(_("Reworded"), _text, nameless)
_HINT = {
    "text": Value(_("Reworded"), lambda town, hint: quoted(hint_text(town, hint)), _hint_number),
    "on": Value(_switched),
    "picture": PICTURE,
    "question": Value(_("Earned by another question")),
    **dict.fromkeys(
        ("trait", "test", "values", "children", "unasked"), Value(_("Whom it is true of"))
    ),
}
_STEP = {
    "hint": Value(_("Another hint"), _step, nameless),
    "door": Value(_("Where it is given"), _door),
}
_ANSWER = {"text": _REWORDED, "picture": PICTURE, "right": Value(_right)}
_QUESTION: Fields = {
    "text": _REWORDED,
    "picture": PICTURE,
    "answers": Parts(_("answers"), _text, _ANSWER),
}
_MADE_QUESTIONS = {
    "kinds": Value(_("Other kinds of sums are asked")),
    "tables": Value(_("Times tables"), lambda town, made: ", ".join(map(str, made.tables))),
    "dots": Value(_("Dots beside small sums")),
}
_LINE: Fields = {"wordings": Parts(_("wordings"), _text, {"text": _REWORDED}), "picture": PICTURE}

TOPICS = (
    Topic(
        _("Hints"),
        {
            "hints": Parts(_("hints"), _hint, _HINT),
            "hint_language": Value(
                _("Language"), lambda town, _: language_name(hints_language(town))
            ),
            "hint_voice": Value(_("Voice"), as_it_is("hint_voice")),
        },
    ),
    Topic(
        _("Pinned story"),
        {
            "owner": Value(_("Whose pet it is"), child_in("owner")),
            "story": Parts(_("hints"), _step, _STEP),
        },
    ),
    Topic(
        _("Questions"),
        {
            "questions": Parts(_("questions"), _text, _QUESTION),
            "made_questions": Within(_MADE_QUESTIONS),
            "questions_like_hints": Value(
                _("Language"), lambda town, _: language_name(questions_language(town))
            ),
        },
    ),
    Topic(
        _("Radio lines"),
        {"lines": Parts(_("radio lines"), _line, _LINE)},
    ),
)
