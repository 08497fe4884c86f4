"""Bounds how often rooms are made and files are sent or fetched: docs/reference/security.md.

A whole school may stand behind one address, so each allowance is large, and an editor has her own.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from accounts.allowances import Allowance, TooMany, network_of
from pouchtown import trouble

_ROOMS = Allowance("rooms", at_once=5000, seconds=1)
_LESSONS = Allowance("lessons", at_once=600, seconds=5)
_UPLOADS = Allowance("uploads", at_once=1000, seconds=2)
_IMPORTS = Allowance("imports", at_once=60, seconds=60)
_DOWNLOADS = Allowance("downloads", at_once=600, seconds=5)


@dataclass(frozen=True)
class _Charge:
    allowance: Allowance
    #: Otherwise it is counted by network, and no cookie is read.
    is_an_editors: bool
    methods: tuple[str, ...] = ("POST",)


_FETCHING = ("GET", "HEAD")
_BY_VIEW = {
    "play:start": _Charge(_ROOMS, False),
    "play:way_start": _Charge(_ROOMS, False),
    "play:again": _Charge(_ROOMS, False),
    "classes:play": _Charge(_LESSONS, True),
    "classes:start": _Charge(_LESSONS, True),
    "classes:control": _Charge(_LESSONS, True),
    "photos:phone_upload": _Charge(_UPLOADS, False),
    "photos:upload": _Charge(_UPLOADS, True),
    "authoring:upload_recording": _Charge(_UPLOADS, True),
    "town_files:picture_upload": _Charge(_UPLOADS, True),
    "town_files:table_preview": _Charge(_UPLOADS, True),
    "town_files:questions_preview": _Charge(_UPLOADS, True),
    "authoring:import": _Charge(_IMPORTS, True),
    "play:cut": _Charge(_DOWNLOADS, False, _FETCHING),
    "exchange:download": _Charge(_DOWNLOADS, False, _FETCHING),
    "exchange:version": _Charge(_DOWNLOADS, True, _FETCHING),
    "authoring:download": _Charge(_DOWNLOADS, True, _FETCHING),
}


class Rates:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self._get_response(request)

    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        assert request.resolver_match
        charge = _BY_VIEW.get(request.resolver_match.view_name)
        if charge is None or request.method not in charge.methods:
            return None
        if not charge.is_an_editors:
            who = network_of(request.META.get("REMOTE_ADDR", ""))
        elif request.user.is_authenticated:
            who = f"editor {request.user.pk}"
        else:
            return None  # The view sends a visitor to sign in.
        try:
            # With the disk full nothing can be counted, and she must still get her pack out.
            with suppress(OperationalError):
                charge.allowance.spend(who)
        except TooMany as wait:
            return trouble.too_many(request, wait.seconds)
        return None
