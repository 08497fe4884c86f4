"""A POST sets the bots going. Either way the answer says how far they are."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods

from accounts.models import Editor
from authoring.access import for_editors, viewable_pack_or_404
from authoring.town.trials import runs


@require_http_methods(["GET", "HEAD", "POST"])
@for_editors
def bots(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = viewable_pack_or_404(editor, pack_id)
    if pack.game != "town" or not pack.draft.get("has_board", True):
        raise Http404
    if request.method == "POST":
        runs.set_going(pack)
    job = runs.of(pack).first()
    return JsonResponse({"progress": job.progress if job and not job.is_finished else None})
