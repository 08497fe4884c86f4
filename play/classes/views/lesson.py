"""The live view of a lesson, and its controls."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Editor
from authoring import versions
from play.classes import lesson_controls, lessons, limits, table_controls
from play.classes.access import for_teachers, lesson_or_404
from play.classes.cards import printing_of
from play.classes.dealing import current_games
from play.classes.lesson_form import VOLUMES
from play.classes.locking import alone_with
from play.classes.models import Lesson
from play.classes.overview import tables_of
from play.classes.timekeeping import clock_of
from play.questions.missed import tallies_of
from play.setups import WontDo
from play.ways import Way


@for_teachers
@require_safe
def lesson(request: HttpRequest, teacher: Editor, lesson_id: UUID) -> HttpResponse:
    shown = lesson_or_404(teacher, lesson_id)
    # With no tablet left to be heard, nothing else would notice that the last round is over.
    if shown.is_finishing and not shown.ended_at:
        with alone_with(shown.school_class_id):
            shown.refresh_from_db()
            lessons.end_if_finished(shown)
    return _show(request, shown)


@for_teachers
@require_POST
def control(request: HttpRequest, teacher: Editor, lesson_id: UUID) -> HttpResponse:
    """With a `table`, the control is for that table alone."""
    shown = lesson_or_404(teacher, lesson_id)
    try:
        with alone_with(shown.school_class_id):
            shown.refresh_from_db()
            if shown.ended_at:
                raise WontDo(_("This lesson is finished, so nothing was changed."))
            act = _for_one_table if "table" in request.POST else _for_all
            said, is_refused = act(request, shown), False
    except WontDo as problem:
        said, is_refused = str(problem), True
    if "HX-Request" in request.headers:
        return _show(request, lesson_or_404(teacher, lesson_id), said, is_refused=is_refused)
    messages.add_message(request, messages.ERROR if is_refused else messages.SUCCESS, said)
    if shown.ended_at:
        return redirect("classes:class", shown.school_class_id)
    return redirect("classes:lesson", lesson_id)


def _for_all(request: HttpRequest, shown: Lesson) -> str:
    if (act := lesson_controls.CONTROLS.get(request.POST.get("do", ""))) is None:
        raise BadRequest("A lesson has no such control.")
    return act(shown, request.POST)


def _for_one_table(request: HttpRequest, shown: Lesson) -> str:
    act = table_controls.CONTROLS.get(request.POST.get("do", ""))
    number = request.POST["table"]
    if act is None or number not in map(str, range(1, limits.TABLES + 1)):
        raise BadRequest("A control for a table needs its number, and something to do.")
    game = get_object_or_404(current_games(shown), table__number=number, room__isnull=False)
    assert game.room
    named = _("Table %(number)s: %(what)s")
    try:
        what = act(table_controls.AtTable(shown, game, game.room, request.POST))
    except WontDo as problem:
        raise WontDo(named % {"number": number, "what": problem}) from None
    return named % {"number": number, "what": what}


def _show(
    request: HttpRequest, shown: Lesson, said: str = "", *, is_refused: bool = False
) -> HttpResponse:
    tables, opened = tables_of(shown), request.GET.get("open")
    published = versions.by_id(shown.version_id)
    answered = [(shown.version_id, each) for table in tables for each in table.progress.questions]
    questions = tallies_of(answered, shown.school_class.teacher) if answered else []
    clock, is_anybody_in = clock_of(shown), any(table.is_awake for table in tables)
    in_need = [table for table in tables if table.standing in ("stuck", "cut_off")]
    is_running = not (shown.ended_at or shown.is_paused or shown.is_finishing)
    context = {
        "lesson": shown,
        "school_class": shown.school_class,
        "published": published,
        "way": Way(published, shown.way),
        "waiting": sum(table.standing == "waiting" for table in tables),
        "tables": tables,
        "missed": [
            (each, [table.sign for table in tables if table.has_missed(each.key)])
            for each in questions
            if each.missed
        ],
        "in_need": in_need,
        "is_urgent": is_running and ((clock and clock.is_nearly_up) or (in_need and is_anybody_in)),
        "empty": [table for table in tables if table.standing == "empty"],
        "finished": sum(not table.is_unfinished for table in tables),
        "is_anybody_in": is_anybody_in,
        "opened": next((table for table in tables if str(table.sign.number) == opened), None),
        "clock": clock,
        "volumes": VOLUMES,
        "limits": limits,
        "said": said,
        "is_refused": is_refused,
    }
    if "HX-Request" in request.headers:
        return render(request, "classes/_live.html", context, status=409 if is_refused else 200)
    context["printing"] = printing_of(request, shown.school_class)
    return render(request, "classes/lesson.html", context)
