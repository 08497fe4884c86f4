"""What a riddle sheet shows, and what the page of answers says of it."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext

from games.town.asking.asked import sight_of
from games.town.content import Hint, Town
from media import art
from media.kits.press import Press
from media.kits.scenes.pictures import Picture
from media.kits.sheets.cast import Cast
from media.kits.sheets.dealing import Sheet, Task
from media.templatetags import town_art
from media.templatetags.question_art import question_picture
from media.town import words
from media.town.question_words import Worded, WordedAnswer, worded

_HINT, _PHOTO = (-43, -43, 88, 88), (-32, -32, 64, 64)
_HINT_MM, _PICTURE_MM, _FRAME_MM = 15, 15, 15


@dataclass
class Setter:
    town: Town
    press: Press
    cast: Cast
    _hints: dict[str, dict[str, Any]] = field(default_factory=dict)

    def page(self, sheet: Sheet, label: str) -> dict[str, Any]:
        # The false hints' traits are listed too, or those hints would stand out.
        traits = {hint.trait for task in sheet.tasks for hint in task.printed_hints}
        is_earned = any(task.asked for task in sheet.tasks)
        return {
            "label": label,
            "wall": self.cast.wall(sheet.riddle.suspects, traits),
            "tasks": [self._task(task) for task in sheet.tasks],
            "how": gettext(
                "Tick the right answer. Only its hint is true! Cross out all who don’t fit it."
            )
            if is_earned
            else gettext("Read each hint, and cross out all who don’t fit. Who is left?"),
        }

    def answer(self, sheet: Sheet, label: str) -> dict[str, Any]:
        owner = sheet.riddle.owner
        return {
            "label": label,
            "name": self.cast.name(owner),
            "face": self.cast.face(owner),
            "steps": [
                {"tick": self._tick(task), "hint": self._hint(task.hint), "leaves": task.leaves}
                for task in sheet.tasks
            ],
        }

    def _task(self, task: Task) -> dict[str, Any]:
        if task.asked is None:
            return {"hint": self._hint(task.hint)}
        question = worded(self.town, sight_of(self.town, task.asked))
        answers = [
            {
                "text": question.answers[at].text,
                "picture": self._picture(question.answers[at]),
                "hint": self._hint(hint),
            }
            for at, hint in task.beside.items()
        ]
        picture = self._picture(question) or self._dots(question)
        return {"question": question.text, "picture": picture, "answers": answers}

    def _tick(self, task: Task) -> str:
        """The right answer. One that is only a picture is named by its place."""
        if task.asked is None:
            return ""
        [(box, at)] = [each for each in enumerate(task.beside, 1) if task.asked.is_right(each[1])]
        text = sight_of(self.town, task.asked).answers[at].text
        return text or gettext("box %(number)d") % {"number": box}

    def _hint(self, hint: Hint) -> dict[str, Any]:
        if hint.id not in self._hints:
            drawing = town_art.hint_picture(self.town, hint, x=0)
            self._hints[hint.id] = {
                "text": words.hint_text(self.town, hint),
                "picture": self.press.scene(drawing, _HINT, _HINT_MM),
            }
        return self._hints[hint.id]

    def _picture(self, shown: Worded | WordedAnswer) -> Picture | None:
        if not shown.picture:
            return None
        x, y, width, height = (
            art.drawing(shown.picture).box if art.exists(shown.picture) else _PHOTO
        )
        box, mm = (x, y, width, height), _PICTURE_MM * min(1, width / height)
        # The question may be about a colour.
        return self.press.scene(town_art.picture(shown.picture, x=0), box, mm, keep_colour=True)

    def _dots(self, question: Worded) -> Picture | None:
        if question.frames is None:
            return None
        drawing, mm = question_picture(question, x=0), _FRAME_MM * len(question.frames.lefts)
        return self.press.scene(drawing, question.frames.box, mm, keep_colour=True)
