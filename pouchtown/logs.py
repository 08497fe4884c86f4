"""Keeps tokens out of the log. A link is a key here, so a request is logged by its route."""

import logging

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest

# Shorter parts of an address are slugs and numbers, which a traceback is of more use with.
_SHORTEST_TOKEN = 12


class TokenlessFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)
        if not isinstance(request, HttpRequest):
            return super().format(record)
        if record.exc_info and isinstance(record.exc_info[1], SuspiciousOperation):
            # A visitor's mistake, such as a wrong host name: its one line says it all.
            record = logging.makeLogRecord(vars(record) | {"exc_info": None, "exc_text": None})
        text = super().format(record)
        if (match := request.resolver_match) and request.path != "/":
            text = text.replace(request.path, f"/{match.route}")
        query = [value for _, values in request.GET.lists() for value in values]
        for part in (*request.path.split("/"), *query, *request.COOKIES.values()):
            if len(part) >= _SHORTEST_TOKEN:
                text = text.replace(part, "[hidden]")
        return text
