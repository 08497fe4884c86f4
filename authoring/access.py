"""Who may open which pack. The check is part of the look-up, so it can't be forgotten."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.models import Editor
from authoring.models import Pack


def for_editors(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view its editor. A visitor is sent to sign in."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if isinstance(request.user, Editor):
            return view(request, request.user, **arguments)
        is_page = request.method == "GET"
        return redirect_to_login(request.get_full_path() if is_page else reverse("authoring:packs"))

    return guarded


def first_operator() -> Editor | None:
    return Editor.objects.filter(is_superuser=True, is_active=True).order_by("id").first()


def packs_of(editor: Editor) -> QuerySet[Pack]:
    """Her packs, deleted ones too. Those imported before any account are the first operator's."""
    hers = Q(owner=editor)
    if editor.is_superuser and editor == first_operator():
        hers |= Q(owner=None, starter="")
    return Pack.objects.filter(hers)


def editable_pack_or_404(editor: Editor, pack_id: UUID) -> Pack:
    return get_object_or_404(packs_of(editor), pk=pack_id, deleted_at=None)
