"""Serves stored pictures. Knowing a picture's name gives nobody the right to see it.

A player's page has addresses of its own for them, under its version or its room. Any other
page gets a signed one from here: an editor's works only while she is signed in, and a visitor's
only for an hour or two.
"""

import time

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.http import require_safe

from media import store

_HOUR = 3600


def picture_response(name: str) -> HttpResponse:
    """For a view that has made sure that the picture may be seen."""
    try:
        jpeg = store.read(name)
    except FileNotFoundError:
        raise Http404 from None
    headers = {
        "Cache-Control": f"private, max-age={_HOUR}, immutable",
        "X-Content-Type-Options": "nosniff",
        "Cross-Origin-Resource-Policy": "same-origin",
    }
    return HttpResponse(jpeg, content_type="image/jpeg", headers=headers)


def signed_url(request: HttpRequest | None, name: str) -> str:
    return reverse("picture", args=[_signature(_bearers(request)[0], name), name])


@require_safe
def signed_picture(request: HttpRequest, signature: str, name: str) -> HttpResponse:
    if not any(constant_time_compare(signature, _signature(b, name)) for b in _bearers(request)):
        raise Http404
    return picture_response(name)


def _bearers(request: HttpRequest | None) -> list[str]:
    """Whose addresses this request may use. New ones are made out to the first."""
    hour = int(time.time() // _HOUR)
    visitors = [f"hour {hour}", f"hour {hour - 1}"]
    user = getattr(request, "user", None)
    return [f"editor {user.pk}", *visitors] if user and user.is_authenticated else visitors


def _signature(bearer: str, name: str) -> str:
    return salted_hmac("media.serving", f"{bearer}:{name}", algorithm="sha256").hexdigest()[:32]
