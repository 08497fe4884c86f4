"""Her account page: her name, her storage, all her data, and the way out."""

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from accounts import operators
from accounts.allowances import TooMany
from accounts.archive import Archive
from accounts.forms import DetailsForm
from accounts.models import Editor
from authoring.access import for_editors
from authoring.account import leaving
from authoring.account.usage import usage_of
from authoring.models import Pack

_LARGEST_SHOWN = 10


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@for_editors
def page(request: HttpRequest, editor: Editor) -> HttpResponse:
    form = DetailsForm(editor, request.POST if request.method == "POST" else None)
    if form.is_valid() and form.saved():
        # So that this browser is known by her new name too.
        request.session.modified, request.user = True, form.instance
        messages.success(request, _("Saved."))
        return redirect("account:page")
    usage = usage_of(editor)
    sizes = sorted(usage.by_pack().items(), key=lambda each: -each[1])[:_LARGEST_SHOWN]
    packs = Pack.objects.in_bulk([pack_id for pack_id, _size in sizes])
    context = {
        "form": form,
        "usage": usage,
        "largest": [(packs[pack_id], size) for pack_id, size in sizes if pack_id in packs],
        "sends_mail": settings.SENDS_MAIL,
    }
    return render(request, "account/page.html", context, status=422 if form.errors else 200)


@require_POST
@for_editors
def download(request: HttpRequest, editor: Editor) -> HttpResponseBase:
    try:
        archive = Archive(editor)
    except TooMany:
        words = _("Pouchtown is busy with downloads just now. Try again in ten minutes.")
        messages.error(request, words)
        return redirect("account:page")
    name = f"pouchtown-{timezone.now():%Y-%m-%d}.zip"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return StreamingHttpResponse(archive, content_type="application/zip", headers=headers)


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@for_editors
def delete(request: HttpRequest, editor: Editor) -> HttpResponse:
    form = leaving.LeavingForm(editor, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            leaving.delete_account(editor, form)
        except operators.LastOperator:
            pass
        except leaving.Outdated:
            form = leaving.LeavingForm(editor, request.POST)
        else:
            auth.logout(request)
            return render(request, "account/deleted.html")
    context = {
        "form": form,
        "losses": leaving.losses(editor),
        "is_last_operator": operators.is_the_last(editor),
    }
    return render(request, "account/delete.html", context, status=422 if form.is_bound else 200)
