"""Serves static files from where they are installed, under an address that changes with them.

One fingerprint stands for all the files, as a folder: /static/v-1a2b3c4d5e6f/play/game.js. So
relative imports and url()s need no rewriting, there is nothing to collect, and a browser may keep
each file for ever without ever mixing two releases.
"""

import hashlib
import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

_FINGERPRINTED = re.compile(r"/static/(v-[0-9a-f]{12})/(.+)")


@cache
def _fingerprint() -> str:
    files = {
        name: storage.path(name)
        for finder in finders.get_finders()
        for name, storage in finder.list([])
    }
    digest = hashlib.sha256()
    for name, path in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(Path(path).read_bytes()).digest())
    return f"v-{digest.hexdigest()[:12]}"


class FingerprintedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{_fingerprint()}/{name}")


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith("/static/") and "HTTP_IF_NONE_MATCH" in request.META:
            # Compression marks a file's tag as weak, and WhiteNoise would not know it again.
            tag = request.META["HTTP_IF_NONE_MATCH"]
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        address = _FINGERPRINTED.fullmatch(request.path_info)
        file = self.files.get(f"/static/{address[2]}") if address else None
        response: HttpResponseBase = (
            self.serve(file, request) if file else super().__call__(request)
        )
        # A page from before an upgrade gets today's file, but must not keep it under that name.
        if address and file and address[1] == _fingerprint():
            response["Cache-Control"] = "max-age=31536000, public, immutable"
        return response
