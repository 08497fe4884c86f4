"""The operator's page on one editor."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts import operators, recovery
from accounts.models import Editor, SitePolicy
from authoring.access import for_operators
from authoring.account.site_forms import QuotaForm
from authoring.account.usage import usage_of
from media.links import link_to


@require_http_methods(["GET", "HEAD", "POST"])
@for_operators
def page(request: HttpRequest, operator: Editor, editor_id: int) -> HttpResponse:
    editor, wish = get_object_or_404(Editor, pk=editor_id), request.POST.get("do")
    if request.method != "POST":
        return _page(request, editor)
    if wish == "quota":
        form = QuotaForm(request.POST)
        if not form.is_valid():
            return _page(request, editor, 422, form=form)
        Editor.objects.filter(pk=editor.pk).update(**form.cleaned_data)
    elif editor == operator:
        # She can't shut herself out, and her own password takes the old one.
        raise BadRequest("Another operator must do this.")
    elif wish == "link":
        path = recovery.link_path(editor, recovery.BY_AN_OPERATOR)
        return _page(request, editor, link=link_to(request, path))
    else:
        try:
            _switch(editor, wish)
        except operators.LastOperator:
            messages.error(request, _("A site needs at least one operator."))
            return redirect("account:editor", editor.pk)
    messages.success(request, _("Saved."))
    return redirect("account:editor", editor.pk)


def _switch(editor: Editor, wish: str | None) -> None:
    if wish in ("operator", "editor"):
        operators.set_operator(editor, wish == "operator")
    elif wish in ("on", "off"):
        operators.set_active(editor, wish == "on")
    else:
        raise BadRequest("That is nothing that this page does.")


def _page(request: HttpRequest, editor: Editor, status: int = 200, **more: Any) -> HttpResponse:
    form = QuotaForm(initial={"quota_mb": editor.quota_mb})
    form.fields["quota_mb"].widget.attrs["placeholder"] = SitePolicy.current().quota_mb
    context = {
        "editor": editor,
        "usage": usage_of(editor),
        "form": form,
        "days": recovery.BY_AN_OPERATOR.days,
    }
    return render(request, "account/editor.html", context | more, status=status)
