"""Takes in a recording, and tells the page what has become of it.

The browser names each by a key, and sends it again until it has been told. It counts once.
"""

import re
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe
from pydantic import ValidationError

from accounts.models import Editor
from authoring.access import editable_pack_or_404, for_editors
from authoring.account import quota
from authoring.models import Pack
from authoring.voices.tasks import jobs_of, prepare_recording
from games.packs import limits
from games.packs.parts import Recording
from jobs import start
from jobs.models import Job
from media import store
from media.voices.refusals import BadSound, refuse_by_size

_KEY = re.compile(r"[a-z][a-z0-9]{1,30}")
_ANY_SOUND = store.name_of_sound(b"")


@require_POST
@for_editors
def upload(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = editable_pack_or_404(editor, pack_id)
    key, file = request.POST.get("key", ""), request.FILES.get("file")
    if file is None or not _KEY.fullmatch(key):
        raise BadRequest("An upload needs a file and a key.")
    place, words = request.POST.get("place", ""), request.POST.get("words", "")
    others = request.POST.getlist("others")
    words, *others = (_checked(place, each) for each in (words, *others[: limits.MAX_LINE]))
    try:
        refuse_by_size(file.size or 0)
    except BadSound as refusal:
        return JsonResponse({"state": "refused", "message": str(refusal)})
    if _standing(pack, key)["state"] == "unknown":
        try:
            held = quota.hold(file, pack, editor)
        except quota.OverQuota as refusal:
            kept = gettext("This browser keeps it, and tries again when you next open this page.")
            return JsonResponse({"state": "full", "message": f"{refusal} {kept}"})
        who = {"pack": str(pack.pk), "editor": editor.pk, "key": key}
        with store.released_on_failure(held):
            start(prepare_recording, **who, held=held, place=place, words=words, others=others)
    return JsonResponse(_standing(pack, key))


@require_safe
@for_editors
def news(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack, key = editable_pack_or_404(editor, pack_id), request.GET.get("key", "")
    if not _KEY.fullmatch(key):
        raise BadRequest("News of a recording needs its key.")
    return JsonResponse(_standing(pack, key))


def _checked(place: str, words: str) -> str:
    """By the pack's own rules, before any work is done."""
    try:
        return Recording(id="new", place=place, words=words, sound=_ANY_SOUND, seconds=1).words
    except ValidationError:
        raise BadRequest("A recording needs the place and the words of a name or line.") from None


def _standing(pack: Pack, key: str) -> dict[str, str]:
    if pack.edits.filter(token=f"voice{key}-1").exists():
        return {"state": "saved"}
    job = jobs_of(pack.pk).filter(arguments__key=key).first()
    if job is None:
        return {"state": "unknown"}
    if job.status == Job.Status.FAILED:
        return {"state": "refused", "message": job.message}
    return {"state": "saved" if job.is_finished else "working"}
