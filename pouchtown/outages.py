"""Answers 503 in kind words while the database is away or the disk is full.

Pages send again what got a 503, so all goes on by itself afterwards. These are handlers and no
middleware, since the other middleware uses the database and the disk too.
"""

import logging
import sys
import time
from collections.abc import Iterator
from contextlib import suppress

from django.db import Error, InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse

from accounts.next_view import NextView
from jobs.running import NO_ROOM
from pouchtown import trouble

_SQLITE_AWAY = tuple(f"SQLITE_{name}" for name in ("BUSY", "CANTOPEN", "IOERR", "READONLY"))
_POSTGRES_FULL, _POSTGRES_READ_ONLY = "53100", "25006"
_SECONDS_BETWEEN_LINES = 10

_log = logging.getLogger(__name__)
_quiet_until = 0.0


def server_error(request: HttpRequest) -> HttpResponse:
    return _outage(request) or trouble.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django takes a session that it can't save for one that was ended meanwhile."""
    return _outage(request) or trouble.bad_request(request, exception)


def _outage(request: HttpRequest) -> HttpResponse | None:
    for fault in _faults():
        if view := _view_for(fault):
            _note(fault)
            # After a switch of servers, the old connection may lead to one that only reads.
            if connection.vendor != "sqlite":
                with suppress(Error):
                    connection.close()
            response = view(request)
            response._has_been_logged = True  # type: ignore[attr-defined]
            return response
    return None


def _faults() -> Iterator[BaseException]:
    fault = sys.exception()
    while fault:
        yield fault
        fault = fault.__cause__ or fault.__context__


def _view_for(fault: BaseException) -> NextView | None:
    if isinstance(fault, OSError):
        return trouble.no_room if fault.errno in NO_ROOM else None
    own = fault.__cause__ if isinstance(fault, Error) else fault
    # SQLite's OperationalError also stands for mistakes in our own SQL.
    if name := getattr(own, "sqlite_errorname", ""):
        if name == "SQLITE_FULL":
            return trouble.no_room
        return trouble.database_away if name.startswith(_SQLITE_AWAY) else None
    state = getattr(own, "sqlstate", None)
    if state == _POSTGRES_FULL:
        return trouble.no_room
    lost = (OperationalError, InterfaceError, connection.Database.OperationalError)  # type: ignore[attr-defined]
    return (
        trouble.database_away if isinstance(fault, lost) or state == _POSTGRES_READ_ONLY else None
    )


def _note(fault: BaseException) -> None:
    """A traceback for each try of each device would bury the cause, and the log needs room too."""
    global _quiet_until
    if time.monotonic() >= _quiet_until:
        _quiet_until = time.monotonic() + _SECONDS_BETWEEN_LINES
        reason = getattr(fault, "strerror", None) or str(fault).partition("\n")[0]
        _log.error("Requests get 503, because the database or the disk fails (%s).", reason)
