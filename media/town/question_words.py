"""Puts a question that earns a hint into words, pictures and a voice."""

from dataclasses import dataclass

from django.utils.translation import gettext, override, pgettext

from games.town.asking.asked import AnswerSight, QuestionSight, question_at, sum_at
from games.town.asking.sums import Sum
from games.town.content import Town
from games.town.questions import Answer, Question
from games.town.script import hints_language, product_speaks
from media.languages import product_language
from media.town.signs import can_be_shown
from media.town.ten_frames import MOST_DOTS, Frames, frames_of_number, frames_of_sum
from media.voices.pieces import Phrase, recording_of


@dataclass(frozen=True)
class WordedAnswer:
    place: int
    text: str
    #: For `{% spoken %}`. An answer that is only a picture has no words in it.
    phrase: Phrase
    picture: str
    frames: Frames | None
    is_tried: bool

    @property
    def has_picture(self) -> bool:
        return bool(self.picture or self.frames)


@dataclass(frozen=True)
class Worded:
    key: str
    #: As it is written, "7 × 5 = ?". The phrase has it as it is said, "What is 7 times 5?".
    text: str
    phrase: Phrase
    picture: str
    frames: Frames | None
    is_sum: bool
    answers: list[WordedAnswer]

    @property
    def has_picture(self) -> bool:
        return bool(self.picture or self.frames)


def worded(town: Town, sight: QuestionSight) -> Worded:
    own, sum_ = town.question.get(question_at(sight.key) or ""), sum_at(town, sight.key)
    picture = own.picture if own and can_be_shown(own.picture) else ""
    frames = frames_of_sum(sum_) if sum_ and town.made_questions.dots else None
    # All answers have dots or none has, so that none stands out.
    has_dots = frames is not None and all(_is_countable(each) for each in sight.answers)
    answers = [
        WordedAnswer(
            place=each.place,
            text=each.text,
            phrase=_said_answer(town, own, each.text),
            picture=each.picture if can_be_shown(each.picture) else "",
            frames=frames_of_number(int(each.text), _most(sight)) if has_dots else None,
            is_tried=each.is_tried,
        )
        for each in sight.answers
    ]
    return Worded(
        key=sight.key,
        text=written(town, sight.key),
        phrase=said(town, sight.key),
        picture=picture,
        frames=None if picture else frames,
        is_sum=sum_ is not None,
        answers=answers,
    )


def written(town: Town, key: str) -> str:
    """The question with this key. It is "" if it is only a picture, or this pack lacks it."""
    if own := question_at(key):
        return town.question[own].text.strip() if own in town.question else ""
    sum_ = sum_at(town, key)
    return _written_sum(sum_, town.language) if sum_ else ""


def _written_sum(sum_: Sum, language: str) -> str:
    with override(product_language(language)):
        signs = {"-": "−", "*": pgettext("times", "×"), "/": pgettext("divided by", "÷")}
    return f"{sum_.first} {signs.get(sum_.sign, sum_.sign)} {sum_.second} = ?"


def said(town: Town, key: str) -> Phrase:
    own = question_at(key)
    place, language = (f"questions/{own}", questions_language(town)) if own else ("", town.language)
    sum_ = sum_at(town, key)
    if sum_ is None:
        return Phrase(place, written(town, key), language=language)
    if not product_speaks(language):
        # A voice reads the signs in its own language.
        return Phrase(place, _written_sum(sum_, "en").removesuffix(" = ?"), language=language)
    with override(product_language(language)):
        sentence = {
            "+": gettext("What is %(first)d plus %(second)d?"),
            "-": gettext("What is %(first)d minus %(second)d?"),
            "*": gettext("What is %(first)d times %(second)d?"),
            "/": gettext("What is %(first)d divided by %(second)d?"),
        }[sum_.sign]
    return Phrase(place, sentence % {"first": sum_.first, "second": sum_.second}, language=language)


def questions_language(town: Town) -> str:
    return hints_language(town) if town.questions_like_hints else town.language


def answer_place(question: Question, answer: Answer) -> str:
    """Where its recording is kept."""
    return f"questions/{question.id}/answers/{answer.id}"


def _said_answer(town: Town, own: Question | None, text: str) -> Phrase:
    """Her voice is used only if it says every answer: one alone would seem the right one."""
    if own is None:
        return Phrase("", text, language=town.language)
    places = {each.text.strip(): answer_place(own, each) for each in own.given if each.text.strip()}
    is_recorded = all(recording_of(town, place, words) for words, place in places.items())
    place = places.get(text, "") if is_recorded else ""
    return Phrase(place, text, language=questions_language(town))


def _is_countable(answer: AnswerSight) -> bool:
    is_number = answer.text.isascii() and answer.text.isdigit()
    return is_number and not answer.picture and int(answer.text) <= MOST_DOTS


def _most(sight: QuestionSight) -> int:
    return max(int(each.text) for each in sight.answers)
