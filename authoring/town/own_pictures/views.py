"""Takes in a picture, tells when it is ready, and shows whom many pictures were matched to."""

import io
from contextlib import suppress
from uuid import UUID

from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.models import Editor
from authoring.access import editable_pack_or_404, for_editors
from authoring.account import quota
from authoring.plugin import CannotEdit
from authoring.town.access import editable_town_or_404
from authoring.town.names import child_name
from authoring.town.own_pictures.matching import match
from authoring.town.own_pictures.tasks import clean_picture
from authoring.town.own_pictures.tickets import picture_on, ticket_for
from jobs import runs_of, start
from jobs.models import Job
from media import store
from media.pictures import MAX_BYTES, BadPicture, check_picture
from media.serving import signed_url


@require_POST
@for_editors
def upload(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    pack = editable_pack_or_404(editor, pack_id)
    if (file := request.FILES.get("file")) is None:
        raise BadRequest("An upload needs a file.")
    data = file.read(MAX_BYTES + 1)
    try:
        check_picture(data)
        held = quota.hold(io.BytesIO(data), pack, editor)
    except (BadPicture, quota.OverQuota) as bad:
        return JsonResponse({"refusal": str(bad)})
    with store.released_on_failure(held):
        started = start(clean_picture, held=held, pack=str(pack.pk))
    return JsonResponse({"job": str(started.pk)})


@require_POST
@for_editors
def news(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    """A `ticket` or a `refusal`, or neither while the job is still going."""
    pack = editable_pack_or_404(editor, pack_id)
    hers = runs_of(clean_picture, pack=str(pack.pk))
    try:
        job = hers.get(pk=request.POST.get("job", ""))
    except (Job.DoesNotExist, ValidationError):
        raise BadRequest("This pack has no such upload.") from None
    if job.status == Job.Status.DONE:
        return JsonResponse({"ticket": ticket_for(str(job.result))})
    if job.status == Job.Status.FAILED:
        store.release(job.arguments["held"])
        return JsonResponse({"refusal": job.message})
    return JsonResponse({})


@require_POST
@for_editors
def matches(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    town = editable_town_or_404(editor, pack_id)
    files = []
    for name, ticket in zip(*map(request.POST.getlist, ("name", "ticket")), strict=False):
        with suppress(CannotEdit):
            files.append((name, ticket, signed_url(request, picture_on(ticket))))
    owners = match([name for name, *_ in files], {c.id: c.name for c in town.children})
    rows = [
        {"name": name, "ticket": ticket, "url": url, "child": child}
        for (name, ticket, url), child in zip(files, owners, strict=True)
    ]
    context = {
        "matched": [row for row in rows if row["child"]],
        "unmatched": [row for row in rows if not row["child"]],
        "children": [(child, child_name(town, child)) for child in town.child],
    }
    return render(request, "authoring/town/files/_matches.html", context)
