"""Keeps tokens and passwords out of the log. A link is a key, so a request is logged by route."""

import logging
import re

from django.conf import settings
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest

# Shorter parts of an address are slugs and numbers, which a traceback is of more use with.
_SHORTEST_TOKEN = 12
_HIDDEN = "[hidden]"
_PASSWORD_IN_AN_ADDRESS = re.compile(r"(://[^\s:/@]*:)\S+(?=@)|([?&]password=)[^\s&]+")
# PostgreSQL quotes the statement and the row, with tokens that the request's address needn't hold.
_QUOTED_BY_THE_DATABASE = re.compile(r"^(LINE \d+: |DETAIL:  |CONTEXT:  ).*", re.MULTILINE)


class TokenlessFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)
        if record.exc_info and isinstance(record.exc_info[1], SuspiciousOperation):
            # A visitor's mistake, such as a wrong host name: its one line says it all.
            record = logging.makeLogRecord(vars(record) | {"exc_info": None, "exc_text": None})
        text, secrets = super().format(record), _passwords()
        if isinstance(request, HttpRequest):
            if (match := request.resolver_match) and request.path != "/":
                text = text.replace(request.path, f"/{match.route}")
            secrets += _tokens_in(request)
        for secret in secrets:
            if len(secret) >= _SHORTEST_TOKEN:
                text = text.replace(secret, _HIDDEN)
        text = _PASSWORD_IN_AN_ADDRESS.sub(rf"\1\2{_HIDDEN}", text)
        return _QUOTED_BY_THE_DATABASE.sub(rf"\1{_HIDDEN}", text)


def _passwords() -> list[str]:
    database = str(settings.DATABASES["default"].get("PASSWORD", ""))
    return [settings.SECRET_KEY, settings.EMAIL_HOST_PASSWORD, database]


def _tokens_in(request: HttpRequest) -> list[str]:
    # Not `request.GET`, which raises for a query with too many fields.
    query = re.split("[&=/]|%2F", request.META.get("QUERY_STRING", ""))
    return [*request.path.split("/"), *query, *request.COOKIES.values()]
