"""Words, a picture and a mend for each problem of a town."""

from collections.abc import Callable

from authoring.plugin import Advice
from authoring.town.advice import children, hints, houses, pins
from games.packs.problems import Problem
from games.town.content import Town

#: For each problem's code, what explains it.
EXPLAINERS: dict[str, Callable[[Town, Problem], Advice]] = {
    code: module.explain for module in (children, hints, houses, pins) for code in module.WORDS
}


def explain(town: Town, problem: Problem) -> Advice:
    return EXPLAINERS[problem.message.code](town, problem)
