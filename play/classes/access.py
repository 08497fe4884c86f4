"""Who may run which class. The check is part of the look-up, so it can't be forgotten."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.models import Editor
from play.classes.models import Lesson, SchoolClass


def for_teachers(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view its teacher, who is any editor. A visitor is sent to sign in."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not isinstance(request.user, Editor):
            back = request.get_full_path() if request.method == "GET" else reverse("classes:list")
            return redirect_to_login(back)
        return view(request, request.user, **arguments)

    return guarded


def class_or_404(teacher: Editor, class_id: UUID) -> SchoolClass:
    return get_object_or_404(SchoolClass, teacher=teacher, id=class_id)


def lesson_or_404(teacher: Editor, lesson_id: UUID) -> Lesson:
    lessons = Lesson.objects.select_related("school_class")
    return get_object_or_404(lessons, school_class__teacher=teacher, id=lesson_id)
