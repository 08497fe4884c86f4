"""Who may open which pack. The check is part of the look-up, so it can't be forgotten."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from accounts.models import Editor
from authoring.colleagues.models import Colleague, Role
from authoring.models import Pack
from authoring.plugin import CannotEdit


def for_editors(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Gives the view its editor. A visitor is sent to sign in."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        if isinstance(request.user, Editor):
            if _is_from_another(request, request.user):
                return HttpResponse(gettext("Somebody else is signed in now."), status=412)
            return view(request, request.user, **arguments)
        is_page = request.method == "GET"
        return redirect_to_login(request.get_full_path() if is_page else reverse("authoring:packs"))

    return guarded


def for_operators(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """It refuses before any look-up, so its answer says nothing of what is there."""

    @for_editors
    @wraps(view)
    def guarded(request: HttpRequest, editor: Editor, **arguments: Any) -> HttpResponseBase:
        if not editor.is_superuser:
            raise PermissionDenied
        return view(request, editor, **arguments)

    return guarded


def first_operator() -> Editor | None:
    return Editor.objects.filter(is_superuser=True, is_active=True).order_by("id").first()


def packs_of(editor: Editor) -> QuerySet[Pack]:
    """Her packs, deleted ones too. Those imported before any account are the first operator's."""
    hers = Q(owner=editor)
    if editor.is_superuser and editor == first_operator():
        hers |= Q(owner=None, starter="", visit=None)
    return Pack.objects.filter(hers)


def editable_packs(editor: Editor) -> QuerySet[Pack]:
    """Her own and those that she was asked to edit, without the deleted."""
    return _with_those_shared(editor, [Role.EDITOR])


def viewable_packs(editor: Editor) -> QuerySet[Pack]:
    return _with_those_shared(editor, [Role.EDITOR, Role.VIEWER])


def owns(editor: Editor, pack: Pack) -> bool:
    return packs_of(editor).filter(pk=pack.pk).exists()


def role_of(editor: Editor, pack: Pack) -> Role | None:
    """As it is stored now, so a job can ask just before it writes. In the bin, only the owner's."""
    if not editor.is_active:
        return None
    if owns(editor, pack):
        return Role.OWNER
    hers = Colleague.objects.filter(pack=pack, editor=editor, pack__deleted_at=None).first()
    return Role(hers.role) if hers else None


def editable_pack_or_404(editor: Editor, pack_id: UUID) -> Pack:
    """For changing the draft, and publishing it."""
    return get_object_or_404(editable_packs(editor), pk=pack_id)


def viewable_pack_or_404(editor: Editor, pack_id: UUID) -> Pack:
    """For looking, playtesting, printing and taking a copy."""
    return get_object_or_404(viewable_packs(editor), pk=pack_id)


def refuse_unless_owner(editor: Editor, pack: Pack) -> None:
    """For an action on the studio's page, which the pack's editors can send too."""
    if role_of(editor, pack) != Role.OWNER:
        raise CannotEdit(gettext("Only the pack’s owner can do that."))


def may_edit(editor: Editor, pack: Pack) -> bool:
    return role_of(editor, pack) in (Role.OWNER, Role.EDITOR)


def _is_from_another(request: HttpRequest, editor: Editor) -> bool:
    """A studio's page says whose it is. On a shared computer the login may have changed since."""
    whose = request.headers.get("X-Editor") or request.GET.get("as")
    return bool(whose) and whose != str(editor.pk)


def _with_those_shared(editor: Editor, roles: list[Role]) -> QuerySet[Pack]:
    shared = Colleague.objects.filter(editor=editor, role__in=roles).values("pack")
    return (packs_of(editor) | Pack.objects.filter(pk__in=shared)).filter(deleted_at=None)
