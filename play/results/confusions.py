"""Adds up many games: which shapes were mixed up, and which hints led to wrong card turns."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Editor
from authoring import versions
from games.pouch.content import Pouches
from games.town.content import Town
from media.town.words import hint_text
from play.results.models import Result
from play.results.tries import UNKNOWN


@dataclass(frozen=True)
class _Thing:
    """A figure, a hint or a child, as the newest version that has it shows it."""

    name: str
    part: Any = None
    published: versions.Published | None = None

    @property
    def pictures_at(self) -> str:
        return self.published.pictures_at if self.published else ""


@dataclass(frozen=True)
class Row:
    subject: _Thing
    tries: int
    #: The tries in which something went wrong.
    wrong: int
    taken_for: list[tuple[_Thing, int]]
    #: Where it is edited, if this teacher may.
    studio_path: str

    @property
    def percent(self) -> int:
        return round(100 * self.wrong / self.tries)


def confusions(results: Iterable[Result], teacher: Editor) -> list[Row]:
    """What went wrong most often comes first."""
    tries, wrong = Counter[str](), Counter[str]()
    others: dict[str, Counter[str]] = defaultdict(Counter)
    played: set[int] = set()
    for result in results:
        played.add(result.version_id)
        for subject, mistakes in result.tries:
            tries[subject] += 1
            wrong[subject] += bool(mistakes)
            others[subject].update(mistakes)
    if not tries:
        return []
    editions = [versions.by_id(each) for each in sorted(played)]
    subjects, objects = _things(editions)
    kind = "figures" if editions[0].game == "pouch" else "hints"
    paths = versions.studio_paths(max(played), teacher, [f"{kind}/{each}" for each in tries])
    rows = [
        Row(
            subject=subjects[each],
            tries=count,
            wrong=wrong[each],
            taken_for=[(objects[other], times) for other, times in others[each].most_common()],
            studio_path=paths.get(f"{kind}/{each}", ""),
        )
        for each, count in tries.items()
    ]
    return sorted(rows, key=lambda row: (-row.wrong, -row.percent, row.subject.name))


def _things(editions: list[versions.Published]) -> tuple[dict[str, _Thing], dict[str, _Thing]]:
    subjects: dict[str, _Thing] = {}
    objects = {UNKNOWN: _Thing(_("something else"))}
    for published in editions:
        match published.content:
            case Pouches(figures=figures):
                named = {each.id: _Thing(each.name, each, published) for each in figures}
                subjects |= named
                objects |= named
            case Town() as town:
                subjects |= {h.id: _Thing(hint_text(town, h), h, published) for h in town.hints}
                objects |= {c.id: _Thing(c.name, c, published) for c in town.children}
    return subjects, objects
