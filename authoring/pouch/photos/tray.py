"""The files that have come in lately, and what the page must know to keep up with them."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext, ngettext

from authoring.models import Pack
from authoring.pouch.photos import closer
from authoring.pouch.photos.models import Trace, Upload
from authoring.pouch.photos.standing import PhotoStanding
from authoring.pouch.photos.traces import digest
from media.tracing.model.weights import share_downloaded

#: Less than the store keeps a picture that no draft names.
_SHOWN_FOR = timedelta(days=3)


@dataclass(frozen=True)
class _Tile:
    upload: Upload
    state: Literal["pending", "card", "nothing", "refused"]
    #: Tells it from the other tiles of its upload.
    number: int = 0
    standing: PhotoStanding | None = None
    message: str = ""
    #: On the first of an upload's stray cards, how many there are.
    strays: int = 0

    @property
    def is_unsure(self) -> bool:
        """Of what a photo shows. An SVG's doubts are of another kind."""
        card = self.standing
        return bool(card.doubts and card.trace.takes_taps) if card else self.state == "nothing"


def uploads_in(pack: Pack) -> list[Upload]:
    recent = Upload.objects.filter(pack=pack, created_at__gt=timezone.now() - _SHOWN_FOR)
    uploads = recent.filter(is_put_away=False).select_related("job").order_by("created_at")
    if pack.live:  # She has finished with whatever she has published.
        uploads = uploads.exclude(finished_at__lt=pack.live.created_at)
    return list(uploads)


def still_tracing(pack_id: UUID) -> str:
    unfinished = Upload.objects.filter(pack=pack_id, finished_at=None).select_related("job")
    count = sum(upload.is_pending for upload in unfinished)
    words = ngettext(
        "%(count)d photo is still being traced. Publish again when its card is there.",
        "%(count)d photos are still being traced. Publish again when their cards are there.",
        count,
    )
    if not count:
        count = len(closer.under_way(pack_id))
        words = ngettext(
            "%(count)d photo is still getting a closer look. Publish again afterwards.",
            "%(count)d photos are still getting a closer look. Publish again afterwards.",
            count,
        )
    return words % {"count": count} if count else ""


def tiles_of(uploads: list[Upload], standings: dict[str, PhotoStanding]) -> list[_Tile]:
    wanted = [trace for upload in uploads for trace in upload.traces]
    rows = Trace.objects.only("frame", "doubts").in_bulk(wanted)
    tiles = []
    for upload in uploads:
        cards = (standings.get(rows[trace].figure_id) for trace in upload.traces)
        strays = [card for card in cards if card and card.is_stray]
        for number, row in enumerate(rows[trace] for trace in upload.traces):
            if standing := standings.get(row.figure_id):
                count = len(strays) if strays and standing is strays[0] else 0
                tiles.append(_Tile(upload, "card", number, standing, strays=count))
            elif not row.frame:
                tiles.append(_Tile(upload, "nothing", number, message=row.doubts[0]))
        if upload.is_pending:
            tiles.append(_Tile(upload, "pending"))
        elif refusal := refusal_of(upload):
            tiles.append(_Tile(upload, "refused", len(upload.traces), message=refusal))
    return tiles


def refusal_of(upload: Upload) -> str:
    if upload.is_pending or upload.finished_at:
        return upload.message
    return gettext("This file couldn’t be traced. Please send it again, or try a smaller copy.")


def news_of(pack: Pack, uploads: list[Upload]) -> dict[str, Any]:
    """The page is out of date if `stamp` is not its own, or `revision` is higher."""
    states = [(one.id, one.is_pending, one.picture, one.fallback) for one in uploads]
    looks = sorted(closer.under_way(pack.pk))
    download = share_downloaded() if looks else None
    return {
        "revision": pack.revision,
        "stamp": digest(states, looks, download is None),
        "closer": looks,
        "download": download,
        "progress": {
            upload.key: upload.job.progress
            for upload in uploads
            if upload.job and upload.is_pending
        },
    }
