"""A pack file, downloaded from the studio or brought into it."""

from uuid import UUID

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
from games.packs.files import write_pack


@require_safe
@for_editors
def download(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    content = drafts.content_of(editable_pack_or_404(editor, pack_id))
    disposition = content_disposition_header(True, pack_files.file_name(content))
    headers = {"Content-Disposition": disposition}
    return HttpResponse(write_pack(content), content_type="application/zip", headers=headers)


@require_POST
@for_editors
def upload(request: HttpRequest, editor: Editor) -> HttpResponse:
    chosen = request.FILES.get("file")
    if chosen is None or chosen.file is None:
        return list_page(request, editor, gettext("Choose a .pouchtown file first."))
    try:
        content = pack_files.read_content(chosen.file)
    except Refused as refusal:
        return list_page(request, editor, refusals.in_words(refusal.message))
    return redirect("authoring:pack", pack_files.import_pack(content, editor).pk)
