"""A draft's problems in words, each with the spot where it is mended."""

from dataclasses import dataclass

from django.utils.translation import gettext

from authoring.plugin import Advice, Spot
from authoring.registry import STUDIOS
from authoring.remix.advice import LICENCE_PROBLEMS, matters_only_if_listed
from authoring.voices.page import spot_of
from games.packs.parts import Pack
from games.packs.problems import Problem
from games.registry import GAMES


@dataclass(frozen=True)
class _Finding:
    problem: Problem
    advice: Advice
    spot: Spot

    @property
    def is_error(self) -> bool:
        return self.problem.severity == "error"

    @property
    def sentence(self) -> str:
        return f"{self.advice.title} {self.advice.detail}".strip()

    @property
    def line(self) -> str:
        """For a terminal."""
        severity = gettext("Error") if self.is_error else gettext("Warning")
        return f"{severity} ({self.problem.place}): {self.sentence}"


def review(content: Pack, *, is_listed: bool = True) -> list[_Finding]:
    """Errors come first. The studio knows whether the pack is offered to everyone."""
    findings = []
    for problem in GAMES[content.game].check(content):
        if not is_listed and matters_only_if_listed(content, problem):
            continue
        advice = _explain(content, problem)
        findings.append(_Finding(problem, advice, advice.spot or locate(content, problem.place)))
    return sorted(findings, key=lambda finding: not finding.is_error)


def first_steps(content: Pack, findings: list[_Finding]) -> list[_Finding]:
    """The errors that say only that she has not begun: those of a first part with nothing in it."""
    first = STUDIOS[content.game].parts[0]
    if first.count(content) != 0:
        return []
    return [each for each in findings if each.is_error and each.spot.part == first.key]


def locate(content: Pack, place: str) -> Spot:
    if place.partition("/")[0] == "recordings":
        return spot_of(content, place)
    if place.partition("/")[0] in ("licence", "credits"):
        return Spot("share", place=place)
    if place in Pack.model_fields:
        return Spot("about", place=place)
    return STUDIOS[content.game].locate(content, place)


def _explain(content: Pack, problem: Problem) -> Advice:
    if problem.message.code == "no_title":
        return Advice(gettext("The pack has no title."), gettext("Type one, so it can be found."))
    if problem.message.code in LICENCE_PROBLEMS:
        return LICENCE_PROBLEMS[problem.message.code](content, problem)
    return STUDIOS[content.game].explain(content, problem)
