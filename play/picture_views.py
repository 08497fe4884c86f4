"""A version's pictures and recordings. They lie under the key of the version or of a room."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from authoring import versions
from media.serving import file_response
from play.models import Room


@require_safe
def of_version(request: HttpRequest, key: str, name: str) -> HttpResponse:
    return _file(request, versions.by_key(key), name)


@require_safe
def of_room(request: HttpRequest, key: str, name: str) -> HttpResponse:
    version = Room.objects.filter(key=key).values_list("version", flat=True).first()
    return _file(request, None if version is None else versions.by_id(version), name)


def _file(request: HttpRequest, published: versions.Published | None, name: str) -> HttpResponse:
    if published is None or published.is_taken_down or name not in published.content.files():
        raise Http404
    return file_response(request, name)
