"""A pack file to take away: of a draft, of one of its versions, or from a pack's page."""

from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from uuid import UUID

from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Editor
from authoring import drafts, refusals, versions
from authoring.access import for_editors, viewable_pack_or_404
from authoring.library.standing import is_taken_down
from authoring.pack_files import exporting
from games.messages import Refused
from games.packs.licences import allows_copy
from games.packs.parts import Pack

_IN_MEMORY = 2**20


@require_safe
@for_editors
def draft(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponseBase:
    return _file(request, drafts.content_of(viewable_pack_or_404(editor, pack_id)))


@require_safe
@for_editors
def version(request: HttpRequest, editor: Editor, pack_id: UUID, number: int) -> HttpResponseBase:
    pack = viewable_pack_or_404(editor, pack_id)
    if is_taken_down(pack):
        words = gettext("Whoever runs this site has taken it down. Its draft can be downloaded.")
        return _no_file(request, words, 403)
    stored = get_object_or_404(pack.versions, number=number).content
    return _file(request, pack.content_from(stored), number)


@require_safe
@never_cache
def published(request: HttpRequest, key: str) -> HttpResponseBase:
    found = versions.by_key(key)
    if found is None or found.is_playtest:
        raise Http404
    if not allows_copy(found.content.licence):
        words = gettext("Its author has not allowed copies. You can play it and print it here.")
        return _no_file(request, words, 403)
    return _file(request, found.content)


def _file(request: HttpRequest, content: Pack, number: int | None = None) -> HttpResponseBase:
    """Written out first, so that a lost photo gives a sentence and not half a file."""
    with ExitStack() as stack:
        file = stack.enter_context(SpooledTemporaryFile(_IN_MEMORY))
        try:
            exporting.export_to(file, content)
        except Refused as refusal:
            return _no_file(request, refusals.in_words(refusal.message), 409)
        stack.pop_all()  # The response closes it.
    file.seek(0)
    name = exporting.file_name(content, number)
    return FileResponse(file, as_attachment=True, filename=name, content_type="application/zip")


def _no_file(request: HttpRequest, cause: str, status: int) -> HttpResponseBase:
    return render(request, "exchange/no_download.html", {"cause": cause}, status=status)
