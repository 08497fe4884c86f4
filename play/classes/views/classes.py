"""A teacher's classes, and the page of one of them."""

from uuid import UUID

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import Editor
from authoring import versions
from play.classes import limits, school_classes
from play.classes.access import class_or_404, for_teachers
from play.classes.cards import printing_of
from play.classes.lesson_form import USUAL, ClassForm, NameForm
from play.classes.models import SchoolClass
from play.classes.overview import tables_of
from play.classes.timekeeping import clock_of
from play.setups import WontDo
from play.ways import Way

_FINISHED_SHOWN = 30


@for_teachers
@require_http_methods(["GET", "HEAD", "POST"])
def classes(request: HttpRequest, teacher: Editor) -> HttpResponse:
    form = ClassForm(request.POST if request.method == "POST" else None, initial=USUAL)
    if form.is_valid():
        try:
            made = school_classes.make(teacher, **form.cleaned_data)
        except WontDo as problem:
            form.add_error("name", str(problem))
        else:
            return redirect("classes:cards", made.id)
    hers = SchoolClass.objects.filter(teacher=teacher).select_related("lesson")
    context = {
        "classes": hers.prefetch_related("tables").order_by("created_at"),
        "form": form,
        "pack": request.GET.get("pack", ""),
    }
    return render(request, "classes/classes.html", context, status=422 if form.errors else 200)


@for_teachers
@require_http_methods(["GET", "HEAD", "POST"])
def one_class(request: HttpRequest, teacher: Editor, class_id: UUID) -> HttpResponse:
    """A POST renames it."""
    school_class = class_or_404(teacher, class_id)
    sent = request.POST if request.method == "POST" else None
    form = NameForm(sent, initial={"name": school_class.name})
    if form.is_valid():
        SchoolClass.objects.filter(id=class_id).update(**form.cleaned_data)
        messages.success(request, _("The class is now called “%(name)s”.") % form.cleaned_data)
        return redirect("classes:class", class_id)
    lessons = school_class.lessons.order_by("-started_at")
    open_lessons = [
        {
            "lesson": lesson,
            "published": versions.by_id(lesson.version_id),
            "way": Way(versions.by_id(lesson.version_id), lesson.way),
            "tables": tables_of(lesson),
            "clock": clock_of(lesson),
        }
        for lesson in sorted(lessons.filter(ended_at=None), key=lambda each: each.is_paused)
    ]
    finished = lessons.exclude(ended_at=None).annotate(tables=Count("games__table", distinct=True))
    context = {
        "school_class": school_class,
        "form": form,
        "open_lessons": open_lessons,
        "limits": limits,
        "finished": [
            (each, versions.by_id(each.version_id)) for each in finished[:_FINISHED_SHOWN]
        ],
        "printing": printing_of(request, school_class),
    }
    return render(request, "classes/class.html", context, status=422 if form.errors else 200)


@for_teachers
@require_POST
def delete(request: HttpRequest, teacher: Editor, class_id: UUID) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    school_classes.delete(school_class)
    messages.success(request, _("“%(title)s” is deleted.") % {"title": school_class.name})
    return redirect("classes:list")
