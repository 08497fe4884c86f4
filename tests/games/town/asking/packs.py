"""The starter town with questions."""

from games.town.content import Town
from tests.games.town.towns import STARTER


def with_questions(questions=(), kinds=(), town=STARTER, **more):
    changes = {"questions": list(questions), "made_questions": {"kinds": list(kinds)}, **more}
    return Town.model_validate(town.model_dump(mode="json") | changes)


def question(id_="legs", text="How many legs has a spider?", answers=("eight", "six", "ten")):
    """The first answer is the right one."""
    given = [{"id": each, "text": each, "right": each == answers[0]} for each in answers]
    return {"id": id_, "text": text, "answers": given}


SUMS = with_questions(kinds=["sums_20"])
SPIDER = with_questions([question()])
