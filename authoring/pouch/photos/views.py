"""What the Figures page asks for beside its edits: to send a file, and what has happened since."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from accounts.models import Editor
from authoring.access import editable_pack_or_404, for_editors
from authoring.models import Pack
from authoring.pouch.photos import links, tasks, tray
from authoring.pouch.photos.models import Upload
from authoring.pouch.photos.receiving import receive


@require_POST
@for_editors
def upload(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    received = receive(request, _pack_or_404(editor, pack_id), editor)
    return JsonResponse({"key": received.key, "refusal": received.message})


@require_POST
@for_editors
def news(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = _pack_or_404(editor, pack_id)
    tasks.catch_up(pack, editor)
    return _news(pack)


@require_POST
@for_editors
def put_away(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    """Takes the tiles of these uploads off the page. Their cards stay."""
    pack = _pack_or_404(editor, pack_id)
    keys = request.POST.get("keys", "").split()
    finished = [one.pk for one in tray.uploads_in(pack) if one.key in keys and not one.is_pending]
    Upload.objects.filter(pk__in=finished).update(is_put_away=True)
    return _news(pack)


@require_POST
@for_editors
def phone_link(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = _pack_or_404(editor, pack_id)
    if request.POST.get("on"):
        links.open_link(pack, editor)
    else:
        links.close_link(pack, editor)
    return _news(pack)


def _pack_or_404(editor: Editor, pack_id: UUID) -> Pack:
    pack = editable_pack_or_404(editor, pack_id)
    if pack.game != "pouch":
        raise Http404
    return pack


def _news(pack: Pack) -> HttpResponse:
    return JsonResponse(tray.news_of(pack, tray.uploads_in(pack)))
