"""Play inside another site's frame."""

import html
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from media.links import Link
from play.embedding import embed_code


def may_be_framed(answer):
    policy = answer.headers["Content-Security-Policy"]
    assert "script-src 'self'" in policy
    assert ("frame-ancestors 'none'" in policy) == (answer.headers.get("X-Frame-Options") == "DENY")
    return "frame-ancestors" not in policy


@pytest.mark.parametrize(
    "path", ["/studio/", "/admin/", "/accounts/login/", "/classes/", "/tablets/", "/nowhere/"]
)
def test_what_has_a_login_can_never_be_framed(admin_client, path):
    assert not may_be_framed(admin_client.get(path, follow=True))


def test_the_players_pages_can_be_framed_and_are_the_same_for_a_teacher(admin_client):
    for path in ("/", "/j/", "/p/gone/"):
        answer = admin_client.get(path)
        assert may_be_framed(answer)
        assert not answer.wsgi_request.session.accessed


def test_only_a_public_address_with_https_can_be_embedded():
    sites = ("https://games.example.org", "http://games.example.org", "https://laptop.local")
    assert [Link(f"{site}/p/a/").can_be_embedded for site in sites] == [True, False, False]


def test_a_title_stays_text_in_the_embed_code():
    code = embed_code(Link("https://games.example.org/p/a/"), '"><script>x</script>')
    assert code.count("<") == 2
    assert html.unescape(re.search(r'title="([^"]*)"', code)[1]) == '"><script>x</script>'


@pytest.fixture
def school_site():
    """Another site, to the browser: it is at localhost, and Pouchtown at 127.0.0.1."""

    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(self.server.body.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield server
        server.shutdown()


# What Chrome does to a frame's storage when third-party cookies are blocked.
NO_STORAGE = """if (window.top !== window) Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied for this document.", "SecurityError"); },
});"""


def test_the_embed_code_plays_in_a_frame_with_no_cookies_or_storage(site, new_page, school_site):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(NO_STORAGE)
    page.goto(site.url)
    page.locator(".box").first.click()
    page.get_by_text("put it on your school’s site").click()
    school_site.body = page.locator("#embed-code").input_value()
    page.goto(f"http://localhost:{school_site.server_port}/")

    frame = page.frame_locator("iframe")
    expect(frame.locator(".for-teachers")).to_be_visible()
    expect(frame.get_by_text("Make your own")).to_be_hidden()
    frame.get_by_role("link", name="Play", exact=True).click()
    frame.get_by_role("button", name="Start", exact=True).click()
    frame.locator("[data-move*=youngest]").first.click()
    expect(frame.locator(".scene")).to_have_attribute("data-phase", "feeling")
    assert page.context.cookies() == []
