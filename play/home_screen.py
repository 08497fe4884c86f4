"""What a tablet needs to put the player on its home screen: a manifest and icons."""

import io
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

_SIZES = (180, 192, 512)
_PAPER, _SKY = "#fff8e8", "#bfe6f2"
# Android may cut an icon to a circle of four fifths of its width.
_LOGO_SHARE = 0.66


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    """An icon that is made on a pack's page or a kept set-up opens that page."""
    start = request.GET.get("start", "")
    if not (start.startswith("/p/") and url_has_allowed_host_and_scheme(start, None)):
        start = reverse("play:library")
    icons = [
        {
            "src": reverse("play:icon", args=[size]),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in _SIZES[1:]
        for purpose in ("any", "maskable")
    ]
    fields = {
        "name": _("Pouchtown"),
        "id": start,
        "start_url": start,
        "scope": "/",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _SKY,
        "icons": icons,
    }
    return JsonResponse(fields, content_type="application/manifest+json")


@require_safe
@cache_control(max_age=24 * 60 * 60, public=True)
def icon(_request: HttpRequest, size: int) -> HttpResponse:
    if size not in _SIZES:
        raise Http404
    return HttpResponse(_icon(size), content_type="image/png")


@cache
def _icon(size: int) -> bytes:
    # Loaded here, since most starts of the server never draw an icon.
    import resvg_py
    from PIL import Image

    drawing = Path(str(finders.find("media/art/logo.svg"))).read_text(encoding="utf-8")
    side = round(size * _LOGO_SHARE)
    png = resvg_py.svg_to_bytes(svg_string=drawing, width=side, skip_system_fonts=True)
    logo = Image.open(io.BytesIO(bytes(png)))
    tile = Image.new("RGB", (size, size), _SKY)
    tile.paste(logo, ((size - side) // 2,) * 2, logo)
    tile.save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()
