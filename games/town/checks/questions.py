"""Checks of the questions that earn hints. Each has to have an answer that can be found."""

from collections.abc import Iterator

from games.packs.problems import Problem, error
from games.town.content import Town
from games.town.questions import Question
from games.town.written_sums import sum_asked


def check_questions(town: Town) -> Iterator[Problem]:
    for question in town.questions:
        yield from _question(question)
    for hint in town.hints:
        if hint.question and hint.question not in town.question:
            yield error(f"hints/{hint.id}/question", "lost_question", hint=hint.id)
    if "times" in town.made_questions.kinds and not town.made_questions.tables:
        yield error("made_questions/tables", "no_times_table")


def _question(question: Question) -> Iterator[Problem]:
    """Only its first fault, as the later ones mostly follow from it."""
    at, given, its_id = f"questions/{question.id}", question.given, question.id
    marks = {(each.text.strip(), each.picture, each.right) for each in given}
    if question.is_blank:
        yield error(f"{at}/text", "question_without_words", question=its_id)
    elif len(given) < 2:
        yield error(f"{at}/answers", "too_few_answers", question=its_id)
    elif not any(each.right for each in given):
        yield error(f"{at}/answers", "no_right_answer", question=its_id)
    elif _is_miscounted(question):
        yield error(f"{at}/answers", "wrong_sum", question=its_id)
    elif any((text, picture, not right) in marks for text, picture, right in marks):
        yield error(f"{at}/answers", "answer_right_and_wrong", question=its_id)


def _is_miscounted(question: Question) -> bool:
    """An answer such as "twelve" or "5 + 7" is the editor's to judge."""
    sum_ = sum_asked(question.text)
    return (
        sum_ is not None
        and sum_.comes_out
        and any(
            each.right != (int(each.text) == sum_.result)
            for each in question.given
            if each.text.strip().isdecimal()
        )
    )
