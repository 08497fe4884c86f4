"""A version's pictures. They lie under a page's address, for whoever may open that page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from authoring import versions
from media.serving import picture_response
from play import rooms


@require_safe
def of_version(request: HttpRequest, key: str, name: str) -> HttpResponse:
    return _picture(versions.by_key(key), name)


@require_safe
def of_room(request: HttpRequest, token: str, name: str) -> HttpResponse:
    return _picture(rooms.table_or_404(token).published, name)


def _picture(published: versions.Published | None, name: str) -> HttpResponse:
    if published is None or name not in published.content.pictures():
        raise Http404
    return picture_response(name)
