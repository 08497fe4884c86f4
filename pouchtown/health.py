"""The health check, for a proxy or a container's engine."""

from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import Editor


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        Editor.objects.exists()
    except Error:
        return HttpResponse(
            _("The database can't be used."), content_type="text/plain; charset=utf-8", status=503
        )
    return HttpResponse("ok", content_type="text/plain; charset=utf-8")
