"""Adds up many games: which shapes were mixed up, and which hints led to wrong card turns."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Editor
from authoring import versions
from play.results.charts import UNKNOWN, Chart
from play.results.models import Result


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


def confusions(chart: Chart, results: Iterable[Result], teacher: Editor) -> list[Row]:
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
    subjects, objects = _things(chart, editions)
    paths = versions.studio_paths(max(played), teacher, [f"{chart.place}/{each}" for each in tries])
    rows = [
        Row(
            subject=subjects[each],
            tries=count,
            wrong=wrong[each],
            taken_for=[(objects[other], times) for other, times in others[each].most_common()],
            studio_path=paths.get(f"{chart.place}/{each}", ""),
        )
        for each, count in tries.items()
    ]
    return sorted(rows, key=lambda row: (-row.wrong, -row.percent, row.subject.name))


def _things(
    chart: Chart, editions: list[versions.Published]
) -> tuple[dict[str, _Thing], dict[str, _Thing]]:
    subjects: dict[str, _Thing] = {}
    objects = {UNKNOWN: _Thing(_("something else"))}
    for published in editions:
        for things, named in ((subjects, chart.subjects), (objects, chart.others)):
            for name, part in named(published.content):
                things[part.id] = _Thing(name, part, published)
    return subjects, objects
