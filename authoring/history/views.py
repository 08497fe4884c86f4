"""Playing and printing any version of a pack, and erasing a pack that is in the bin."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import Editor
from authoring import publishing, versions
from authoring.access import for_editors, viewable_pack_or_404
from authoring.history.bin import bin_of, erase_all
from authoring.library.standing import is_taken_down
from authoring.plugin import Spot
from authoring.spots import PLAYTESTED_FROM, path_to


@require_POST
@for_editors
def play(request: HttpRequest, editor: Editor, pack_id: UUID, number: int) -> HttpResponse:
    """As a playtest, which leads back to the studio and counts in no results."""
    pack = viewable_pack_or_404(editor, pack_id)
    version = get_object_or_404(pack.versions, number=number)
    if is_taken_down(pack):
        return redirect(path_to(pack, Spot("share")))
    request.session[PLAYTESTED_FROM] = path_to(pack, Spot("share", query={"tab": "versions"}))
    key = publishing.unlisted_copy(version, by=editor).key
    return redirect("play:start", key, preserve_request=True)


@require_POST
@for_editors
def print_version(request: HttpRequest, editor: Editor, pack_id: UUID, number: int) -> HttpResponse:
    pack = viewable_pack_or_404(editor, pack_id)
    version = get_object_or_404(pack.versions, number=number)
    if is_taken_down(pack):
        return redirect(path_to(pack, Spot("share")))
    if versions.by_key(version.key) is None:
        version = publishing.unlisted_copy(version, by=editor)
    return redirect("printing:page", version.key)


@require_http_methods(["GET", "HEAD", "POST"])
@for_editors
def erase(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    """Nothing undoes this, so a page first says what will go."""
    pack = get_object_or_404(bin_of(editor), pk=pack_id)
    if request.method != "POST":
        count = pack.versions.exclude(number=None).count()
        return render(request, "history/erase.html", {"pack": pack, "versions": count})
    if erase_all(bin_of(editor).filter(pk=pack_id)):
        messages.success(request, gettext("“%(title)s” is deleted for good.") % {"title": pack})
    return redirect("authoring:packs")
