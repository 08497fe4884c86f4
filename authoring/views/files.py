"""A pack file, downloaded from the studio or brought into it."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Editor
from authoring import drafts, pack_files, refusals
from authoring.access import editable_pack_or_404, for_editors
from authoring.views.packs import list_page
from games.messages import Refused


@require_safe
@for_editors
def download(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    content = drafts.content_of(editable_pack_or_404(editor, pack_id))
    try:
        written = pack_files.export_pack(content)
    except Refused as refusal:
        messages.error(request, refusals.in_words(refusal.message))
        return redirect("authoring:packs")
    disposition = content_disposition_header(True, pack_files.file_name(content))
    headers = {"Content-Disposition": disposition}
    return HttpResponse(written, content_type="application/zip", headers=headers)


@require_POST
@for_editors
def upload(request: HttpRequest, editor: Editor) -> HttpResponse:
    chosen = request.FILES.get("file")
    if chosen is None or chosen.file is None:
        return list_page(request, editor, gettext("Choose a .pouchtown file first."))
    try:
        with pack_files.unpacked(chosen.file) as arrived:
            pack = pack_files.import_pack(arrived, editor)
    except Refused as refusal:
        return list_page(request, editor, refusals.in_words(refusal.message))
    return redirect("authoring:pack", pack.pk)
