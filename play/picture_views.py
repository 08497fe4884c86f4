"""A version's pictures and recordings. They lie under a page's address, and open with it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from authoring import versions
from media.serving import file_response
from play import rooms


@require_safe
def of_version(request: HttpRequest, key: str, name: str) -> HttpResponse:
    return _file(request, versions.by_key(key), name)


@require_safe
def of_room(request: HttpRequest, token: str, name: str) -> HttpResponse:
    return _file(request, rooms.table_or_404(token).published, name)


def _file(request: HttpRequest, published: versions.Published | None, name: str) -> HttpResponse:
    if published is None or name not in published.content.files():
        raise Http404
    return file_response(request, name)
