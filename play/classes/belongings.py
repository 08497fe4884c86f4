"""A teacher's classes and their results, for when she downloads or deletes her account."""

import io
import json
from collections.abc import Iterator
from typing import Any

from django.utils.translation import ngettext

from accounts.belongings import Belongings, Entry
from accounts.models import Editor
from authoring import versions
from media.file_names import file_stem
from media.spreadsheets import as_csv
from play.classes import school_classes
from play.classes.models import Lesson, SchoolClass
from play.models import Room
from play.registry import SCREENS
from play.results import sheets
from play.results.confusions import confusions
from play.results.models import Result
from play.results.questions import questions_in
from play.results.summing import bring_up_to_date
from play.results.tables import table_rows
from play.ways import Way


def _entries(teacher: Editor) -> Iterator[Entry]:
    classes = SchoolClass.objects.filter(teacher=teacher).order_by("created_at")
    for number, each in enumerate(classes, 1):
        folder = f"classes/{number}-{file_stem(each.name) or 'class'}"
        lessons = list(each.lessons.order_by("started_at"))
        facts = {
            "name": each.name,
            "created": each.created_at,
            "tables": each.tables.count(),
            "lessons": [_facts(lesson) for lesson in lessons],
        }
        text = json.dumps(facts, indent=2, ensure_ascii=False, default=str)
        yield f"{folder}/class.json", io.BytesIO(text.encode())
        for place, lesson in enumerate(lessons, 1):
            yield from _results(lesson, teacher, f"{folder}/{place}-{lesson.started_at:%Y-%m-%d}")
    yield from _results_of_her_packs(teacher)


def _facts(lesson: Lesson) -> dict[str, Any]:
    return {
        "pack": versions.by_id(lesson.version_id).content.title,
        "options": lesson.options,
        "minutes": lesson.minutes,
        "started": lesson.started_at,
        "ended": lesson.ended_at,
    }


def _results(lesson: Lesson, teacher: Editor, stem: str) -> Iterator[Entry]:
    screens = Way(versions.by_id(lesson.version_id), lesson.way).screens
    bring_up_to_date(Room.objects.filter(table_game__lesson=lesson))
    tables = table_rows(lesson, screens)
    yield f"{stem}-tables.csv", io.BytesIO(as_csv(sheets.of_tables(tables)))
    results = [row.result for row in tables if row.result]
    if chart := screens.chart:
        rows = confusions(chart, results, teacher)
        yield f"{stem}-mistakes.csv", io.BytesIO(as_csv(sheets.of_confusions(chart, rows)))
    if questions := questions_in(results, teacher):
        yield f"{stem}-questions.csv", io.BytesIO(as_csv(sheets.of_questions(questions)))


def _results_of_her_packs(owner: Editor) -> Iterator[Entry]:
    """From every game on the site, as on a pack's page of results."""
    hers = {"version__pack__owner": owner, "version__number__isnull": False}
    bring_up_to_date(Room.objects.filter(**hers))
    results = Result.objects.filter(**hers)
    for slug, game in results.values_list("version__pack__slug", "version__pack__game").distinct():
        if chart := SCREENS[game].chart:
            rows = confusions(chart, results.filter(version__pack__slug=slug).iterator(), owner)
            yield f"results/{slug}.csv", io.BytesIO(as_csv(sheets.of_confusions(chart, rows)))
        if questions := questions_in(results.filter(version__pack__slug=slug).iterator(), owner):
            sheet = as_csv(sheets.of_questions(questions))
            yield f"results/{slug}.questions.csv", io.BytesIO(sheet)


def _losses(teacher: Editor) -> Iterator[str]:
    names = list(SchoolClass.objects.filter(teacher=teacher).values_list("name", flat=True))
    if names:
        yield ngettext(
            "%(count)d class, with its lessons, results and table cards: %(names)s.",
            "%(count)d classes, with their lessons, results and table cards: %(names)s.",
            len(names),
        ) % {"count": len(names), "names": ", ".join(sorted(names))}
    with_her_packs = Lesson.objects.filter(version__pack__owner=teacher)
    if count := with_her_packs.exclude(school_class__teacher=teacher).count():
        yield ngettext(
            "%(count)d lesson that another teacher gave with a pack of yours, and its results.",
            "%(count)d lessons that other teachers gave with packs of yours, and their results.",
            count,
        ) % {"count": count}


def _erase(teacher: Editor) -> None:
    for each in SchoolClass.objects.filter(teacher=teacher):
        school_classes.delete(each)


CLASSES = Belongings(_entries, _losses, _erase)
