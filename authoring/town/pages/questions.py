"""The page of questions: hers, the kinds that are made for her, and what the children would see."""

from typing import Any, get_args

from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.languages import language_name
from authoring.town import names, pictures
from authoring.town.operations.questions import wrong_for
from authoring.town.pages.folding import fold
from games.chance import Chance
from games.town import script
from games.town.asking.asked import Asked, key_of, sight_of
from games.town.asking.dealing import ask, pool_of
from games.town.asking.making import make_question
from games.town.content import Town
from games.town.questions import MAX_ANSWERS, Kind, MadeQuestions, Question
from games.town.written_sums import sum_asked
from media.town.question_words import questions_language, said, worded, written

_FEW, _EXAMPLES = 8, 3
_KIND_NAMES = {
    "sums_10": _("Adding to 10"),
    "sums_20": _("Adding to 20"),
    "sums_100": _("Adding to 100"),
    "differences_10": _("Taking away within 10"),
    "differences_20": _("Taking away within 20"),
    "differences_100": _("Taking away within 100"),
    "times": _("Times tables"),
}


def questions_page(town: Town, query: QueryDict) -> dict[str, Any]:
    question = town.question.get(query.get("open", ""))
    listing = fold(town.questions, query, _FEW)
    turn = query.get("example", "")[:4]
    number = int(turn) if turn.isdecimal() else 0
    return {
        "fold": listing,
        "rows": [_row(town, each) for each in listing.rows],
        "form": _form(town, question) if question else None,
        "kinds": [(kind, _KIND_NAMES[kind], _examples(town, kind)) for kind in get_args(Kind)],
        "tables": range(1, 13),
        "has_dots": any(kind.endswith(("_10", "_20")) for kind in town.made_questions.kinds)
        or any(sum_asked(each.text) for each in town.questions),
        "pool": len(pool_of(town)),
        "hints_language": language_name(town.hint_language) if town.hint_language else "",
        "seen": _seen(town, question, number),
        "next_example": str(number + 1),
    }


def question_count(town: Town) -> int | None:
    return len(town.questions) + len(town.made_questions.usable) or None


def _row(town: Town, question: Question) -> dict[str, Any]:
    return {
        "question": question,
        "words": names.question_name(town, question.id, 120),
        "picture": pictures.drawing(question.picture),
        "right": [
            (each.text, pictures.drawing(each.picture)) for each in question.given if each.right
        ],
        "is_tied": any(hint.question == question.id for hint in town.hints),
    }


def _form(town: Town, question: Question) -> dict[str, Any]:
    sum_, in_use = sum_asked(question.text), {hint.id for hint in script.hints_in_use(town)}
    can_be_worked_out = bool(sum_ and sum_.comes_out) or bool(wrong_for(question))
    return {
        "said": said(town, key_of(question.id)).wording,
        "language": questions_language(town),
        "pictures": pictures.gallery(["stickers", "toys", "pets"], gettext("None")),
        "answers": [(each, pictures.drawing(each.picture)) for each in question.answers],
        "has_room": len(question.answers) < MAX_ANSWERS,
        "can_be_worked_out": can_be_worked_out and len(question.given) < 2,
        "hints": [
            (hint, names.hint_name(town, hint))
            for hint in town.hints
            if hint.id in in_use or hint.question == question.id
        ],
    }


def _made(town: Town, kind: Kind, number: int, used: list[str]) -> Asked:
    tables = town.made_questions.tables or MadeQuestions().tables
    return make_question(kind, tables, Chance("example", kind, number), used)


def _examples(town: Town, kind: Kind) -> list[str]:
    keys: list[str] = []
    for number in range(_EXAMPLES):
        keys.append(_made(town, kind, number, keys).key)
    return [written(town, key).removesuffix(" = ?") for key in keys]


def _seen(town: Town, opened: Question | None, number: int) -> dict[str, Any]:
    """The open question; else each of hers and of the ticked kinds in turn; else any example."""
    own = [each for each in town.questions if each.can_be_asked]
    choices: list[Question | Kind] = [*reversed(town.made_questions.usable), *own]
    shown = opened or (choices[number % len(choices)] if choices else "sums_10")
    if isinstance(shown, Question):
        asked = ask(shown, Chance("example", shown.id))
    else:
        asked = _made(town, shown, number, [])
    return {
        "question": worded(town, sight_of(town, asked)),
        "right": asked.right,
        "is_only_an_example": not (opened or choices),
        "has_others": not opened and (len(own) > 1 or bool(town.made_questions.usable)),
    }
