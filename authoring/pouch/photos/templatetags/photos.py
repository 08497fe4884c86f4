"""What the Figures page shows of photos. A part's context knows the draft, but not its pack."""

from collections.abc import Mapping
from typing import Any

from django import template

from authoring.models import Pack
from authoring.pouch.photos import closer, links, sheets, tray
from authoring.pouch.photos.models import Trace
from authoring.pouch.photos.standing import standings
from games.geometry.outline import Outline
from media.pictures import MAX_BYTES, MAX_MEGABYTES, BadPicture
from media.pouch import svg

register = template.Library()


@register.simple_tag(takes_context=True)
def photos_of_the_pack(context: Mapping[str, Any]) -> dict[str, Any]:
    pack, all_standings = context["pack"], standings(context["content"])
    uploads, link = tray.uploads_in(pack), links.link_of(pack, context["request"].user)
    tiles = tray.tiles_of(uploads, all_standings)
    is_due = any(standing.is_due for standing in all_standings.values())
    # A job may have finished since the draft was read, and then its cards are not on this page.
    is_behind = Pack.objects.filter(pk=pack.pk, revision__gt=pack.revision).exists()
    opened = all_standings.get(context["open_id"])
    news = tray.news_of(pack, uploads)
    is_pending = bool(news["closer"]) or any(upload.is_pending for upload in uploads)
    may_offer = context["request"].user.is_superuser and not closer.is_possible()
    return {
        "stamp": news["stamp"],
        "closer": news["closer"],
        "download": news["download"],
        "offers_model": may_offer and any(tile.is_unsure for tile in tiles),
        "offers_model_here": may_offer and opened and opened.trace.takes_taps,
        "open_gets_closer": opened and closer.is_coming_for(opened, news["closer"]),
        "fallback": opened and closer.fallback_for(opened),
        "tiles": tiles,
        "cards": sum(tile.state == "card" for tile in tiles),
        "pending": sum(tile.state == "pending" for tile in tiles),
        "keys": " ".join(upload.key for upload in uploads),
        "is_waiting": is_due or is_behind or is_pending,
        "open": opened,
        "sheet": opened and sheets.sheet_of(opened),
        "sheets": sheets.SHEETS,
        "unsure": [key for key, one in all_standings.items() if one.doubts or one.must_ask],
        "link": link,
        "from_phone": link.uploads.count() if link else 0,
        "address": links.address_of(context["request"], link),
    }


@register.simple_tag
def upload_limit() -> dict[str, object]:
    return {
        "bytes": str(MAX_BYTES),
        "refusal": str(BadPicture("too_many_bytes", megabytes=MAX_MEGABYTES)),
    }


@register.filter
def rings_path(row: Trace) -> str:
    return "".join("M" + " ".join(f"{x} {y}" for x, y in ring) + "Z" for ring in row.rings)


@register.simple_tag
def photo_view(row: Trace, taps: list[list[float]], whole: object = False) -> dict[str, Any]:
    """What is shown of the photo, and the taps on it, in the trace's units."""
    whole_photo = (0, 0, row.width, row.height)
    left, top, right, bottom = whole_photo if whole or not row.frame else row.frame
    size = max(right - left, bottom - top) / 400
    return {
        "box": f"{left:.1f} {top:.1f} {right - left:.1f} {bottom - top:.1f}",
        "can_zoom": bool(row.frame) and tuple(row.frame) != whole_photo,
        "marks": [
            (f"translate({x * row.width:.1f} {y * row.height:.1f}) scale({size:.2f})", belongs)
            for x, y, belongs in taps
        ],
    }


@register.filter
def framed(outline: Outline) -> str:
    return svg.view_box(outline, margin=0.12)
