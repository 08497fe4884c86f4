"""The questions that earn a hint."""

from typing import Annotated, Literal

from pydantic import Field

from games.packs.parts import Line, Name, Part, Parts, Record
from games.town.pictures import Picture

MAX_QUESTIONS, MAX_ANSWERS = 200, 4

Kind = Literal["sums_10", "sums_20", "sums_100", "differences_10", "differences_20",
               "differences_100", "times"]  # fmt: skip


class Answer(Part):
    text: Name = ""
    picture: Picture = ""
    right: bool = False

    @property
    def is_blank(self) -> bool:
        return not (self.text.strip() or self.picture)


class Question(Part):
    text: Line = ""
    picture: Picture = ""
    answers: Parts[Answer] = Field([], max_length=MAX_ANSWERS)

    @property
    def is_blank(self) -> bool:
        return not (self.text.strip() or self.picture)

    @property
    def given(self) -> list[Answer]:
        """The answers that are shown. A box that was left empty is none."""
        return [answer for answer in self.answers if not answer.is_blank]

    @property
    def can_be_asked(self) -> bool:
        given = self.given
        return not self.is_blank and len(given) > 1 and any(answer.right for answer in given)


class MadeQuestions(Record):
    """Those that the product makes afresh for each game."""

    kinds: list[Kind] = Field([], max_length=7)
    tables: list[Annotated[int, Field(ge=1, le=12)]] = Field(
        [2, 5, 10], max_length=12, description="The times tables that the class has learned"
    )
    dots: bool = Field(default=True, description="Sums within 20 are also shown as ten-frames")

    @property
    def usable(self) -> list[Kind]:
        return [kind for kind in dict.fromkeys(self.kinds) if kind != "times" or self.tables]
