"""The policy where the walk of tests/test_who_may.py, which checks each answer, doesn't come."""

import pytest

from tests.support.policy import policy_faults
from tests.support.wire import fetch


@pytest.mark.parametrize("address", ["/", "/accounts/login/", "/admin/login/"])
def test_no_page_allows_inline_script_or_another_host_and_only_play_a_frame(client, db, address):
    header = client.get(address)["Content-Security-Policy"]
    policy = dict(directive.split(" ", 1) for directive in header.split("; "))
    assert policy["default-src"] == policy["script-src"] == policy["style-src"] == "'self'"
    assert policy.get("frame-ancestors") == (None if address == "/" else "'none'")


def test_the_servers_own_refusals_and_its_drawings_keep_to_the_policy(site):
    answers = {
        200: fetch(site, "/static/media/art/logo.svg"),
        400: fetch(site, "/", headers={"Host": "elsewhere.example"}),
        403: fetch(site, "/accounts/login/", "POST"),
        404: fetch(site, "/static/nothing.svg"),
        413: fetch(site, "/", "POST", headers={"Content-Length": str(2**30)}),
    }
    for status, answer in answers.items():
        assert (answer.status, policy_faults(answer.headers, answer.body)) == (status, [])
        assert answer.getheader("Strict-Transport-Security") is None


@pytest.mark.parametrize(
    "markup", [b"<script>go()</script>", b'<a onclick="go()">', b'<p style="top:0">', b"<style>"]
)
def test_inline_code_and_a_missing_policy_are_noticed(client, markup):
    headers = client.get("/no/such/page/").headers
    assert policy_faults(headers, b'<script src="/a.js"></script>') == []
    assert policy_faults(headers, markup)
    assert policy_faults({}, b"")
