"""Words for the problems of the questions that earn hints."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from authoring.town import pictures
from authoring.town.names import hint_name, question_name
from authoring.town.operations.questions import wrong_for
from games.packs.problems import Problem
from games.town.content import Town
from games.town.questions import Question
from games.town.written_sums import sum_asked

WORDS = {
    "question_without_words": (
        _("A question has no words."),
        _("Type what the children are asked, or choose a picture."),
    ),
    "too_few_answers": (
        _("“%(question)s” has too few answers."),
        _("Children need at least two to choose from."),
    ),
    "no_right_answer": (
        _("“%(question)s” has no right answer."),
        _("Tick the answer that earns the hint."),
    ),
    "wrong_sum": (
        _("“%(question)s” has the wrong answer ticked."),
        _("The result is %(result)s."),
    ),
    "answer_right_and_wrong": (
        _("“%(question)s” has the same answer twice."),
        _("It is right once and wrong once, and children can’t tell which is which."),
    ),
    "lost_question": (
        _("“%(hint)s” is earned by a question that was deleted."),
        _("Choose another question for it."),
    ),
    "no_times_table": (
        _("No times table is ticked."),
        _("Tick those that your class has learned."),
    ),
}


def explain(town: Town, problem: Problem) -> Advice:
    code, values = problem.message.code, problem.message.values
    names: dict[str, object] = {}
    mend: Mend | None = Mend(gettext("Tick 2, 5 and 10"), "tick_usual_tables")
    picture = ""
    if hint := town.hint.get(str(values.get("hint", ""))):
        names["hint"] = hint_name(town, hint)
        mend = Mend(gettext("Let any question earn it"), "untie_hint", {"hint": hint.id})
    elif question := town.question.get(str(values.get("question", ""))):
        sum_ = sum_asked(question.text)
        names = {"question": question_name(town, question.id), "result": sum_ and sum_.result}
        mend, picture = _mend(question, code), pictures.drawing(question.picture)
    title, detail = WORDS[code]
    return Advice(title % names, detail % names, mend, picture)


def _mend(question: Question, code: str) -> Mend | None:
    fields = {"question": question.id}
    if question.is_blank:
        label = gettext("Delete the question")
        return None if question.given else Mend(label, "delete_question", fields)
    if code == "answer_right_and_wrong":
        return Mend(gettext("Keep the right one"), "drop_double_answers", fields)
    if (sum_ := sum_asked(question.text)) and sum_.comes_out:
        if code == "too_few_answers":
            return Mend(gettext("Make the answers for me"), "work_out_answers", fields)
        label = gettext("Make %(result)d the right answer") % {"result": sum_.result}
        return Mend(label, "work_out_answers", fields)
    if wrong_for(question):
        return Mend(gettext("Make the answers for me"), "work_out_answers", fields)
    return None
