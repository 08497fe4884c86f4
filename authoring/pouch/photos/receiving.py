"""Takes in one file and starts its job. What is wrong with a file is kept for its own tile."""

import io
import re

from django.core.exceptions import BadRequest
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Editor
from authoring.account import quota
from authoring.models import Pack
from authoring.pouch.photos import arrivals, tasks
from authoring.pouch.photos.models import PhoneLink, Upload
from games.packs import limits
from jobs import start
from media import store
from media.pictures import MAX_BYTES, BadPicture, check_picture
from media.tracing.svg import looks_like_svg

_LONGEST_FILE_NAME = 200


def receive(
    request: HttpRequest, pack: Pack, editor: Editor, link: PhoneLink | None = None
) -> Upload:
    key, file = request.POST.get("key", ""), request.FILES.get("file")
    if file is None or not re.fullmatch(r"[a-z0-9]{1,40}", key):
        raise BadRequest("An upload needs a file and a key.")
    known = Upload.objects.filter(pack=pack, key=key)
    if upload := known.first():
        return upload

    name = "".join(filter(str.isprintable, file.name or ""))[:_LONGEST_FILE_NAME]
    upload = Upload(pack=pack, editor=editor, link=link, key=key, file_name=name)
    data = file.read(MAX_BYTES + 1)
    upload.message = _refusal(pack, data)
    try:
        upload.held = "" if upload.message else quota.hold(io.BytesIO(data), pack, editor)
    except quota.OverQuota as refusal:
        upload.message = str(refusal)
    if upload.message:
        upload.finished_at = timezone.now()
    try:
        with store.released_on_failure(upload.held), transaction.atomic():
            upload.job = start(tasks.trace_upload, upload=upload.id) if upload.held else None
            upload.save(force_insert=True)
    except IntegrityError:  # Its twin got in first.
        return known.get()
    return upload


def _refusal(pack: Pack, data: bytes) -> str:
    on_their_way = Upload.objects.filter(pack=pack, finished_at=None).exclude(held="").count()
    if len(pack.draft["figures"]) + on_their_way >= limits.MAX_FIGURES:
        return arrivals.pack_is_full()
    try:
        if len(data) > MAX_BYTES or not looks_like_svg(data):
            check_picture(data)
    except BadPicture as bad:
        return str(bad)
    return ""
