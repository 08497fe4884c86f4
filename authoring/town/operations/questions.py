"""What an editor does to the questions that earn hints."""

from django.http import QueryDict
from django.utils.translation import gettext, ngettext

from authoring.plugin import CannotEdit, Plan, Spot, new_id
from authoring.town.locating import locate
from authoring.town.names import question_name
from authoring.town.question_answers import wrong_beside, wrong_results
from authoring.town.question_lists.reading import read_list
from authoring.town.references import consequences
from authoring.town.rewriting import Rewrite, not_a_choice
from games.packs.changes import Document
from games.town.questions import MAX_ANSWERS, Answer, MadeQuestions, Question
from games.town.written_sums import sum_asked


def _add_question(edit: Rewrite, form: QueryDict) -> Plan:
    answers = [Answer(id=new_id(), right=at == 0) for at in range(MAX_ANSWERS)]
    question = edit.add("questions", Question(id=new_id(), answers=answers))
    return edit.plan(gettext("Add a question"), locate(edit.before, f"questions/{question}/text"))


def _paste_questions(edit: Rewrite, form: QueryDict) -> Plan:
    reading = read_list(str(form["list"]), edit.before.questions)
    if not reading.read:
        raise CannotEdit(reading.fault or gettext("There is no new question in this list."))
    for question, _remark in reading.read:
        edit.add("questions", question)
    count, left = len(reading.read), len(reading.unread)
    label = ngettext("Add %(count)d question", "Add %(count)d questions", count)
    notice = ngettext("%(count)d question is added.", "%(count)d questions are added.", count)
    notice %= {"count": count}
    if left:
        notice += " " + ngettext(
            "%(count)d couldn’t be read, and is still in the box.",
            "%(count)d couldn’t be read, and are still in the box.",
            left,
        ) % {"count": left}
    show = None if left else Spot("questions", query={"page": "1"})
    return edit.plan(label % {"count": count}, show, notice)


def _add_answer(edit: Rewrite, form: QueryDict) -> Plan:
    record = edit.part("questions", form["question"])
    if len(record["answers"]) >= MAX_ANSWERS:
        raise not_a_choice()
    record["answers"].append(answer := _answer())
    place = f"questions/{record['id']}/answers/{answer['id']}/text"
    return edit.plan(gettext("Add an answer"), locate(edit.before, place))


def _work_out_answers(edit: Rewrite, form: QueryDict) -> Plan:
    """Marks a sum's result, and fills the empty boxes with wrong answers. Her own ones stay."""
    record = edit.part("questions", form["question"])
    question = edit.before.question[record["id"]]
    given = [each.model_dump(mode="json") for each in question.given]
    if (sum_ := sum_asked(question.text)) and sum_.comes_out:
        given, wrong = _with_result(given, sum_.result), wrong_results(sum_)
    elif wrong := wrong_for(question):
        given[0]["right"] = True
    else:
        raise not_a_choice()
    taken = {each["text"].strip() for each in given}
    spare = [_answer(text) for text in wrong if text not in taken]
    record["answers"] = given + spare[: max(0, len(wrong) + 1 - len(given))]
    return _changed(edit, record)


def wrong_for(question: Question) -> list[str]:
    """The wrong answers that follow from its only answer, if that is a number, a yes or a no."""
    given = question.given
    return wrong_beside(question.text, given[0].text.strip()) if len(given) == 1 else []


def _drop_double_answers(edit: Rewrite, form: QueryDict) -> Plan:
    record = edit.part("questions", form["question"])
    right = {(each["text"].strip(), each["picture"]) for each in record["answers"] if each["right"]}
    for each in record["answers"]:
        if not each["right"] and (each["text"].strip(), each["picture"]) in right:
            each.update(text="", picture="")
    return _changed(edit, record)


def _tie_question(edit: Rewrite, form: QueryDict) -> Plan:
    """With no hint, it may earn any."""
    record = edit.part("questions", form["question"])
    _untie(edit, record["id"])
    if form["hint"]:
        edit.part("hints", form["hint"])["question"] = record["id"]
    return _changed(edit, record)


def _untie_hint(edit: Rewrite, form: QueryDict) -> Plan:
    edit.part("hints", form["hint"])["question"] = None
    return edit.plan(gettext("Let any question earn it"))


def _move_question(edit: Rewrite, form: QueryDict) -> Plan:
    """A pinned story asks them in their order."""
    questions, record = edit.data["questions"], edit.part("questions", form["question"])
    at = questions.index(record)
    questions.insert(max(0, at + (-1 if form["way"] == "up" else 1)), questions.pop(at))
    return _changed(edit, record)


def _delete_question(edit: Rewrite, form: QueryDict) -> Plan:
    question = edit.take("questions", form["question"])["id"]
    _untie(edit, question)
    words = {"name": question_name(edit.before, question)}
    notice = f"{gettext('“%(name)s” is deleted.') % words} {consequences(edit)}".strip()
    return edit.plan(gettext("Delete “%(name)s”") % words, notice=notice)


def _delete_questions(edit: Rewrite, form: QueryDict) -> Plan:
    """For next week's list."""
    for question in edit.before.question:
        _untie(edit, question)
    edit.data["questions"] = []
    notice = f"{gettext('Your questions are deleted.')} {consequences(edit)}".strip()
    return edit.plan(gettext("Delete all questions"), Spot("questions"), notice)


def _tick_usual_tables(edit: Rewrite, form: QueryDict) -> Plan:
    edit.data["made_questions"]["tables"] = list(MadeQuestions().tables)
    return edit.plan(gettext("Tick 2, 5 and 10"))


def _with_result(given: list[Document], result: int) -> list[Document]:
    numbers = [each for each in given if each["text"].strip().isdecimal()]
    claimed = [each for each in numbers if each["right"]]
    for each in numbers:
        each["right"] = int(each["text"]) == result
    if any(each["right"] for each in given):
        return given
    if len(given) < MAX_ANSWERS:
        return [_answer(str(result), right=True), *given]
    (claimed or numbers or given)[-1].update(text=str(result), picture="", right=True)
    return given


def _answer(text: str = "", *, right: bool = False) -> Document:
    return Answer(id=new_id(), text=text, right=right).model_dump(mode="json")


def _untie(edit: Rewrite, question: str) -> None:
    for hint in edit.data["hints"]:
        if hint["question"] == question:
            hint["question"] = None


def _changed(edit: Rewrite, record: Document) -> Plan:
    return edit.plan(
        gettext("Change “%(name)s”") % {"name": question_name(edit.before, record["id"])}
    )


OPERATIONS = [
    _add_question,
    _paste_questions,
    _add_answer,
    _work_out_answers,
    _drop_double_answers,
    _tie_question,
    _untie_hint,
    _move_question,
    _delete_question,
    _delete_questions,
    _tick_usual_tables,
]
