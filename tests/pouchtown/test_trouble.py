"""The pages for failed requests, and what the log says of them."""

import logging

import pytest
from django.core.exceptions import BadRequest, PermissionDenied
from django.test import Client
from django.urls import path

from pouchtown import urls
from pouchtown.logs import TokenlessFormatter
from tests.support.policy import policy_faults

TOKEN = "k3PZq8vXw1Lm0aYt"
FAULTS = {"bad": BadRequest, "locked": PermissionDenied, "broken": KeyError}


def failing(request, fault, token):
    raise FAULTS[fault](f"no seat for {token} or {request.GET.get('key')}")


class FailingSite:
    urlpatterns = [path("fail/<fault>/<token>/", failing), *urls.urlpatterns]
    handler400 = urls.handler400
    handler403 = urls.handler403
    handler404 = urls.handler404
    handler500 = urls.handler500


@pytest.fixture
def visitor(settings):
    settings.ROOT_URLCONF = FailingSite
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


@pytest.mark.parametrize(
    ("method", "address", "status", "words"),
    [
        ("GET", "/fail/bad/x/", 400, "understand that"),
        ("GET", "/fail/locked/x/", 403, "This door is locked"),
        ("POST", "/accounts/login/", 403, "That page was out of date"),
        ("GET", "/no/such/page/", 404, "Nobody lives here"),
        ("GET", "/fail/broken/x/", 500, "Something went wrong"),
    ],
)
def test_a_failure_gets_a_kind_page_that_needs_no_database(visitor, method, address, status, words):
    page = visitor.generic(method, address)
    assert page.status_code == status
    assert words in page.text
    assert "Back to the games" in page.text
    assert policy_faults(page.headers, page.content) == []
    assert not page.cookies

    for_htmx = visitor.generic(method, address, headers={"HX-Request": "true"})
    assert for_htmx.status_code == status
    assert words in for_htmx.text
    assert "<" not in for_htmx.text


def test_the_log_has_the_route_and_the_traceback_but_no_token(visitor, caplog):
    caplog.handler.setFormatter(TokenlessFormatter())
    visitor.get(f"/fail/broken/{TOKEN}/", {"key": TOKEN[::-1]})
    assert "/fail/<fault>/<token>/" in caplog.text
    assert "KeyError" in caplog.text
    assert TOKEN not in caplog.text
    assert TOKEN[::-1] not in caplog.text


def test_the_site_s_log_is_written_by_that_formatter():
    assert any(isinstance(h.formatter, TokenlessFormatter) for h in logging.getLogger().handlers)
