"""A lesson's results and a pack's, as a page or with `?csv=` as a file."""

import io
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import Editor
from authoring import versions
from media.file_names import file_stem
from media.spreadsheets import as_csv
from play.classes.access import for_teachers, lesson_or_404
from play.models import Room
from play.results import idle_rooms, sheets
from play.results.confusions import confusions
from play.results.models import Result
from play.results.questions import questions_in
from play.results.summing import bring_up_to_date
from play.results.tables import table_rows
from play.ways import Way


@require_safe
@for_teachers
def of_lesson(request: HttpRequest, teacher: Editor, lesson_id: UUID) -> Any:
    lesson = lesson_or_404(teacher, lesson_id)
    published = versions.by_id(lesson.version_id)
    bring_up_to_date(Room.objects.filter(table_game__lesson=lesson))
    way = Way(published, lesson.way)
    tables = table_rows(lesson, way.screens)
    if request.GET.get("csv") == "tables":
        return _file(published, f"{lesson.started_at:%Y-%m-%d}-tables", sheets.of_tables(tables))
    results = [row.result for row in tables if row.result]
    more = {"lesson": lesson, "school_class": lesson.school_class, "tables": tables}
    return _answer(request, teacher, way, results, more)


@require_safe
@for_teachers
def of_pack(request: HttpRequest, teacher: Editor, slug: str) -> Any:
    """Its editor sees every game of it on the site, and any other teacher those of her classes."""
    editions = versions.editions(slug)
    in_her_classes = Q(table_game__lesson__school_class__teacher=teacher)
    is_hers = bool(editions and versions.studio_paths(editions[-1], teacher, ["title"]))
    whose = Q(version_id__in=editions) & (Q() if is_hers else in_her_classes)
    bring_up_to_date(Room.objects.filter(whose))
    results = list(Result.objects.filter(whose))
    # She may never have been shown the newest version of somebody else's pack.
    seen = editions if is_hers else [each.version_id for each in results]
    published = versions.by_id(max(seen)) if seen else versions.live(slug)
    if published is None:
        raise Http404
    return _answer(request, teacher, Way(published), results, {"is_hers": is_hers})


def _answer(
    request: HttpRequest,
    teacher: Editor,
    way: Way,
    results: list[Result],
    more: dict[str, Any],
) -> HttpResponse | FileResponse:
    published, chart = way.published, way.screens.chart
    questions = questions_in(results, teacher)
    if request.GET.get("csv") == "questions":
        return _file(published, "questions", sheets.of_questions(questions))
    rows = confusions(chart, results, teacher) if chart else []
    if "csv" in request.GET:
        if chart is None:
            raise Http404
        return _file(published, "mistakes", sheets.of_confusions(chart, rows))
    context = {
        "published": published,
        "content": published.content,
        "chart": chart,
        "games": len(results),
        "missed": [each for each in questions if each.missed],
        "known": [each for each in questions if not each.missed],
        "confused": [row for row in rows if row.wrong],
        "clear": [row for row in rows if not row.wrong],
        "idle_days": idle_rooms.IDLE_DAYS,
        "idle_days_in_a_class": idle_rooms.IDLE_DAYS_IN_A_CLASS,
        **more,
    }
    return render(request, "results/results.html", context)


def _file(published: versions.Published, what: str, sheet: list[list[Any]]) -> FileResponse:
    name = f"{file_stem(published.content.title) or 'results'}-{what}.csv"
    kind = "text/csv; charset=utf-8"
    return FileResponse(
        io.BytesIO(as_csv(sheet)), as_attachment=True, filename=name, content_type=kind
    )
