"""Words, a picture and a mend for each problem of a town."""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules

from authoring.plugin import Advice
from games.packs.problems import Problem
from games.town.content import Town

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]

#: For each problem's code, what explains it.
_EXPLAINERS: dict[str, Callable[[Town, Problem], Advice]] = {
    code: module.explain for module in _MODULES for code in getattr(module, "WORDS", ())
}


def explain(town: Town, problem: Problem) -> Advice:
    return _EXPLAINERS[problem.message.code](town, problem)
