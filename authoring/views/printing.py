"""Leads from the studio to the print page of the pack as she sees it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.models import Editor
from authoring import publishing
from authoring.access import for_editors, viewable_pack_or_404
from authoring.library.standing import is_taken_down
from authoring.models import Visibility
from authoring.plugin import Spot
from authoring.spots import path_to


@require_POST
@for_editors
def print_pack(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    """A draft or a private pack has no version that opens, so an unlisted one is printed."""
    pack = viewable_pack_or_404(editor, pack_id)
    if is_taken_down(pack):
        return redirect(path_to(pack, Spot("share")))
    is_open = pack.visibility != Visibility.PRIVATE
    if pack.live and is_open and publishing.status(pack) == "published":
        return redirect("printing:page", pack.live.key)
    try:
        return redirect("printing:page", publishing.playtest(pack, by=editor).key)
    except publishing.Blocked:
        return redirect(path_to(pack, Spot("share", query={"tried": "print"})))
