"""Makes questions of a pasted list. What can't be read is handed back, with its cause."""

import re
from dataclasses import dataclass, field

from django.utils.translation import gettext

from authoring.plugin import new_id
from authoring.town.question_answers import WITH_REMAINDER, wrong_beside, wrong_results
from authoring.town.question_lists.arithmetic import has_a_gap, is_arithmetic, value_of, worked_out
from authoring.town.question_lists.entries import Entry, named_by, unmarked
from authoring.town.question_lists.splitting import entries_in
from games.chance import Chance
from games.packs import limits
from games.town.questions import MAX_ANSWERS, MAX_QUESTIONS, Answer, Question
from games.town.written_sums import is_number, sum_asked

_MOST_LETTERS, _LONGEST_LINE = 100_000, 2_000


class _Unreadable(Exception):
    """Its text is the cause, for the editor."""


@dataclass
class _Reading:
    #: Each with a remark on what was taken for granted, or "".
    read: list[tuple[Question, str]] = field(default_factory=list)
    unread: list[Entry] = field(default_factory=list)
    #: How many the pack, or the list itself, had already.
    known: int = 0
    #: Why none of it was looked at.
    fault: str = ""

    @property
    def left(self) -> str:
        """The lines that were not read, under their headings, to be mended and read again."""
        lines, heading = [], ""
        for entry in sorted(self.unread, key=lambda each: bool(each.heading)):
            if entry.heading != heading:
                lines.append(heading := entry.heading)
            lines.append(entry.source + "\n" * ("\n" in entry.source))
        return "\n".join(lines)


def read_list(text: str, had: list[Question]) -> _Reading:
    if fault := _too_much(text):
        return _Reading(fault=fault)
    reading, entries = _Reading(), entries_in(text)
    seen = set(map(_gist, had))
    lone = list(dict.fromkeys(filter(None, map(_lone_answer, entries))))
    for entry in entries:
        try:
            question, remark = _question(entry, lone)
            if _gist(question) in seen:
                reading.known += 1
                continue
            if len(had) + len(reading.read) >= MAX_QUESTIONS:
                words = gettext("A pack holds up to %(limit)d questions.")
                raise _Unreadable(words % {"limit": MAX_QUESTIONS})
        except _Unreadable as cause:
            entry.fault = str(cause)
            reading.unread.append(entry)
        else:
            seen.add(_gist(question))
            reading.read.append((question, remark))
    return reading


def _too_much(text: str) -> str:
    if len(text) > _MOST_LETTERS:
        return gettext("This list is too long to be read at once. Paste a part of it.")
    for number, line in enumerate(text.splitlines(), start=1):
        if len(line) > _LONGEST_LINE:
            words = gettext("Line %(number)d is too long. Give each question a line of its own.")
            return words % {"number": number}
    return ""


def _gist(question: Question) -> tuple[str, frozenset[str]]:
    right = frozenset(each.text for each in question.given if each.right)
    return "".join(question.text.split()).rstrip("=?"), right


def _lone_answer(entry: Entry) -> str:
    """In a list of words and their meanings, each meaning is a wrong answer to the others."""
    given = [unmarked(each)[0] for each in entry.answers if each] or [entry.key]
    is_lone = len(given) == 1 and len(given[0]) <= limits.MAX_NAME and not entry.fault
    return given[0] if is_lone and not wrong_beside(entry.text, given[0]) else ""


def _question(entry: Entry, lone: list[str]) -> tuple[Question, str]:
    if entry.fault or not entry.text:
        raise _Unreadable(entry.fault or gettext("It has answers, but no question."))
    answers = _marked(entry)
    sum_, remark = sum_asked(entry.text), ""
    if not (sum_ and sum_.comes_out):
        answers = _checked(entry.text, answers)
    if sum_ and sum_.comes_out and all(map(is_number, answers)):
        answers = _with_result(answers, sum_.result)
        if len(answers) == 1:
            answers |= dict.fromkeys(wrong_results(sum_), False)
    elif not answers:
        raise _Unreadable(_why_unanswered(entry.text))
    elif len(answers) == 1:
        answers, remark = _with_wrong_ones(entry.text, next(iter(answers)), lone)
    elif not any(answers.values()):
        if not entry.is_first_right:
            raise _Unreadable(
                gettext("No answer is marked as right. Put a * before the right one.")
            )
        answers[next(iter(answers))] = True
        remark = gettext("The first answer is taken as the right one.")
    _check_size(entry.text, list(answers))
    parts = [Answer(id=new_id(), text=text, right=right) for text, right in answers.items()]
    return Question(id=new_id(), text=entry.text, answers=parts), remark


def _checked(text: str, answers: dict[str, bool]) -> dict[str, bool]:
    """Works out a longer sum or one with decimals, and holds her answers against its result."""
    result, sum_ = worked_out(text), sum_asked(text)
    if not answers:
        return {result: True} if result else {}
    claimed = [each for each, right in answers.items() if right] or list(answers)
    true = None
    if result and value_of(result) is not None and None not in map(value_of, claimed):
        true = {each: value_of(each) == value_of(result) for each in answers}
    elif (
        sum_ and sum_.sign == "/" and sum_.second and (his := WITH_REMAINDER.fullmatch(claimed[0]))
    ):
        whole, rest = divmod(sum_.first, sum_.second)
        result = f"{whole}{his[2]}{rest}"
        true = {each: re.findall(r"\d+", each) == [str(whole), str(rest)] for each in answers}
    if true and not any(true[each] for each in claimed):
        words = gettext("It comes to %(result)s, and not to %(given)s.")
        raise _Unreadable(words % {"result": result, "given": claimed[0]})
    return true or answers


def _why_unanswered(text: str) -> str:
    if has_a_gap(text):
        return gettext("Type the missing number after a semicolon, like this: 1.5 + _ = 4; 2.5")
    if sum_asked(text):
        return gettext(
            "Its result is no whole number from 0 up. Type it too, like this: 17 : 5 = 3 R 2"
        )
    if is_arithmetic(text):
        return gettext("This sum needs its result. Type it too, like this: 1/2 + 1/4 = 3/4")
    return gettext("It has no answers. Type them after it, the right one first.")


def _marked(entry: Entry) -> dict[str, bool]:
    """Each answer, and whether the list says that it is right."""
    pairs = [unmarked(each) for each in entry.answers]
    if entry.key and not any(entry.answers):
        return {entry.key: True}
    texts = [text for text, _ in pairs]
    named = named_by(entry.key, texts, is_a_place=entry.is_key_a_place) if entry.key else set()
    if entry.key and not named:
        words = gettext("“%(key)s” is given as right, but is none of its answers.")
        raise _Unreadable(words % {"key": entry.key})
    right = {text for at, (text, is_marked) in enumerate(pairs) if is_marked or at in named}
    return {text: text in right for text in texts if text}


def _with_result(answers: dict[str, bool], result: int) -> dict[str, bool]:
    claimed = [text for text, right in answers.items() if right]
    if answers and result not in map(int, answers):
        claimed = claimed or list(answers)
    if wrong := [text for text in claimed if int(text) != result]:
        words = gettext("The result is %(result)d, and not %(given)s.")
        raise _Unreadable(words % {"result": result, "given": wrong[0]})
    return {text: int(text) == result for text in answers} or {str(result): True}


def _with_wrong_ones(text: str, right: str, lone: list[str]) -> tuple[dict[str, bool], str]:
    wrong, remark = wrong_beside(text, right), ""
    others = [each for each in lone if each.casefold() != right.casefold()]
    if not wrong and len(others) > 1:
        wrong = Chance(text, "others").shuffled(others)[:2]
        remark = gettext("The wrong answers are taken from the other lines.")
    if not wrong:
        raise _Unreadable(gettext("It has only one answer. Type a wrong one after it."))
    return {right: True} | dict.fromkeys(wrong, False), remark


def _check_size(text: str, answers: list[str]) -> None:
    if len(answers) > MAX_ANSWERS:
        words = gettext("It has %(count)d answers, and there is room for %(limit)d.")
        raise _Unreadable(words % {"count": len(answers), "limit": MAX_ANSWERS})
    if len(text) > limits.MAX_LINE:
        words = gettext("The question is longer than %(limit)d characters.")
        raise _Unreadable(words % {"limit": limits.MAX_LINE})
    if any(len(each) > limits.MAX_NAME for each in answers):
        words = gettext("An answer is longer than %(limit)d characters.")
        raise _Unreadable(words % {"limit": limits.MAX_NAME})
