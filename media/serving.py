"""Serves stored pictures and recordings. Knowing a file's name gives nobody the right to see it.

A player's page has addresses of its own for them, under its version or its room. Any other
page gets a signed one from here: an editor's works only while she is signed in and has lost no
pack, and a visitor's only for an hour or two.
"""

import re
import time

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.http import require_safe

from media import store

_HOUR = 3600


def file_response(request: HttpRequest, name: str) -> HttpResponse:
    """For a view that has made sure that the file may be had."""
    try:
        data = store.read(name)
    except FileNotFoundError:
        raise Http404 from None
    headers = {
        "Cache-Control": f"private, max-age={_HOUR}, immutable",
        "X-Content-Type-Options": "nosniff",
        "Cross-Origin-Resource-Policy": "same-origin",
    }
    if name.endswith(".jpg"):
        return HttpResponse(data, content_type="image/jpeg", headers=headers)
    # Safari plays no sound from a server that can't send a part of it.
    headers |= {"Accept-Ranges": "bytes", "Content-Type": "audio/mpeg"}
    wanted = _range(request.headers.get("Range", ""), len(data))
    if wanted is None:
        return HttpResponse(data, headers=headers)
    if not wanted:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{len(data)}"})
    headers["Content-Range"] = f"bytes {wanted[0]}-{wanted[-1]}/{len(data)}"
    return HttpResponse(data[wanted.start : wanted.stop], status=206, headers=headers)


def signed_url(request: HttpRequest | None, name: str) -> str:
    return reverse("picture", args=[_signature(_bearers(request)[0], name), name])


@require_safe
def signed_picture(request: HttpRequest, signature: str, name: str) -> HttpResponse:
    if not any(constant_time_compare(signature, _signature(b, name)) for b in _bearers(request)):
        raise Http404
    return file_response(request, name)


def _range(header: str, size: int) -> range | None:
    """None for all of it, which HTTP allows as the answer to several ranges or a senseless one."""
    asked = re.fullmatch(r"bytes=([0-9]{0,19})-([0-9]{0,19})", header.strip().lower())
    first, last = asked.groups() if asked else ("", "")
    if not first:
        return range(max(0, size - int(last)), size) if last else None
    if last and int(last) < int(first):
        return None
    return range(int(first), min(size, int(last) + 1) if last else size)


def _bearers(request: HttpRequest | None) -> list[str]:
    """Whose addresses this request may use. New ones are made out to the first."""
    hour = int(time.time() // _HOUR)
    visitors = [f"hour {hour}", f"hour {hour - 1}"]
    user = getattr(request, "user", None)
    if user and user.is_authenticated:
        return [f"editor {user.pk} {user.picture_key}", *visitors]
    return visitors


def _signature(bearer: str, name: str) -> str:
    return salted_hmac("media.serving", f"{bearer}:{name}", algorithm="sha256").hexdigest()[:32]
