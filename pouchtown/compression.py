"""Compresses the answers that gain by it."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_WORTH_IT = ("text/", "image/svg+xml", "application/json", "font/ttf")


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # A part of a file is counted in the file's own bytes, so it must go as it is.
        whole = not response.has_header("Content-Range")
        if whole and response.get("Content-Type", "").startswith(_WORTH_IT):
            return super().process_response(request, response)
        return response
