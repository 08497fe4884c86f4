"""From an upload to items in the draft. Each step may be taken twice, and counts once."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from authoring import drafts
from authoring.access import may_edit
from authoring.plugin import Draft, Plan
from authoring.pouch.photos import traces
from authoring.pouch.photos.models import Trace, Upload
from authoring.pouch.photos.names import name_from
from games.packs import limits
from games.packs.changes import Document
from media import store
from media.pictures import BadPicture, clean_jpeg
from media.tracing import trace
from media.tracing.svg import looks_like_svg

_log = logging.getLogger(__name__)

#: The tracer looks no closer than this, so tracing again from the clean copy loses nothing.
_CLEAN_PIXELS = 2000


def arrive(
    upload: Upload, progress: Callable[[float], None], look_closer: Callable[[Upload], None]
) -> None:
    if upload.finished_at is None:
        try:
            rows = _trace(upload, _take(upload), progress)
            with transaction.atomic():  # A page that found nothing under way would stop asking.
                if _finish(upload, rows) and rows[0].takes_taps:
                    look_closer(upload)
        except BadPicture as bad:
            _finish(upload, [], str(bad))
    _forget_raw(upload)


def rescue(uploads: QuerySet[Upload]) -> None:
    """A job that was given up leaves its raw file behind, or a clean copy that she can use."""
    for upload in uploads.filter(finished_at=None).exclude(held="", picture=""):
        if not upload.is_pending:
            _forget_raw(upload)
            with suppress(FileNotFoundError):
                _finish(upload, [_untraced(upload)])


def figure_from(row: Trace, name: str) -> Document:
    return {
        "id": row.figure_id,
        "name": name,
        "outline": row.outline,
        "favourite": True,
        "true_size": row.is_measured,
        "backdrop": row.backdrop,
        "source": {"trace": row.id, "picture": row.picture or None},
    }


def _forget_raw(upload: Upload) -> None:
    if upload.held:
        store.release(upload.held)
        Upload.objects.filter(pk=upload.pk).update(held="")


def pack_is_full() -> str:
    words = gettext("A pack holds up to %(limit)d figures. Delete some, then send this again.")
    return words % {"limit": limits.MAX_FIGURES}


def _take(upload: Upload) -> bytes:
    """The file as it came, which from now on is only in memory. An SVG waits for its outline."""
    with suppress(FileNotFoundError):
        data = store.held(upload.held)
        if not looks_like_svg(data):
            upload.picture = store.keep(clean_jpeg(data, _CLEAN_PIXELS))
            upload.save(update_fields=["picture"])
            _forget_raw(upload)
        return data
    upload.refresh_from_db(fields=["picture"])
    return store.read(upload.picture)


def _trace(upload: Upload, data: bytes, progress: Callable[[float], None]) -> list[Trace]:
    try:
        traced = trace(data, progress=lambda share: progress(0.1 + 0.8 * share))
    except Exception as error:
        if not upload.picture:
            raise
        # The photo can be read, so whatever went wrong, she can still use it.
        if isinstance(error, BadPicture):
            return [_untraced(upload, str(error))]
        _log.exception("A photo could not be traced.")
        return [_untraced(upload)]
    rows = [_new_row(upload, number) for number in range(len(traced.things))]
    for row, thing in zip(rows, traced.things, strict=True):
        traces.fill_with_thing(row, traced, thing, data)
    return rows


def _untraced(upload: Upload, why: str = "") -> Trace:
    row = _new_row(upload, 0)
    traces.fill_with_nothing(row, why or gettext("No outline could be traced in this photo."))
    return row


def _new_row(upload: Upload, number: int) -> Trace:
    return Trace(id=traces.digest(upload.id, number), pack=upload.pack, picture=upload.picture)


@transaction.atomic
def _finish(upload: Upload, rows: list[Trace], message: str = "") -> bool:
    """Says whether she now has something from it."""
    this = Upload.objects.filter(pk=upload.pk)
    if not this.filter(finished_at=None).update(finished_at=timezone.now()):
        return False
    if not may_edit(upload.editor, upload.pack):
        this.update(message=drafts.no_longer_an_editor(), is_put_away=True)
        return False
    Trace.objects.bulk_create(rows)
    found = [row for row in rows if row.outline]
    sender = drafts.Sender(upload.editor, upload.token)
    plan = drafts.edit(upload.pack, sender, lambda draft: _adding(draft, upload, found))
    added = len(plan.changes) if plan else 0
    if added < len(found):
        rows, message = found[:added], left_out(len(found) - added) if added else pack_is_full()
    this.update(traces=[row.id for row in rows], message=message)
    return bool(rows)


def _adding(draft: Draft[Any], upload: Upload, found: list[Trace]) -> Plan:
    count = len(draft.content.figures)
    changes = [
        draft.insert(
            "figures", figure_from(row, "" if at else name_from(upload.file_name)), count + at
        )
        for at, row in enumerate(found[: limits.MAX_FIGURES - count])
    ]
    pictures = [name for row in found for name in row.pictures]
    return Plan(changes, label_for(upload, len(changes)), files=pictures)


def label_for(upload: Upload, count: int) -> str:
    words = ngettext(
        "Add %(count)d figure from “%(file)s”", "Add %(count)d figures from “%(file)s”", count
    )
    return words % {"count": count, "file": upload.file_name}


def left_out(count: int) -> str:
    words = ngettext(
        "%(count)d more thing was left out, because a pack holds up to %(limit)d figures.",
        "%(count)d more things were left out, because a pack holds up to %(limit)d figures.",
        count,
    )
    return words % {"count": count, "limit": limits.MAX_FIGURES}
