"""What is wrong with a town. One with no errors can be dealt and won on every level.

With no board it is a riddle that always has one answer. Its houses and their pins, if it once had
any, are kept but not looked at.
"""

from games.packs.problems import Problem, check_cover
from games.town.checks.children import check_children
from games.town.checks.day import check_day
from games.town.checks.hints import check_hints
from games.town.checks.houses import check_houses
from games.town.checks.pins import check_pins
from games.town.checks.questions import check_questions
from games.town.checks.script import check_script
from games.town.content import Town


def check(town: Town) -> list[Problem]:
    problems = [
        *check_cover(town),
        *(check_day(town) if town.has_board else ()),
        *check_children(town),
        *(check_houses(town) if town.has_board else ()),
        *check_pins(town),
        *check_hints(town),
        *check_questions(town),
        *check_script(town),
    ]
    return sorted(problems, key=lambda problem: problem.severity != "error")
