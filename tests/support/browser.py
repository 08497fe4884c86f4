"""Chromium, and pages that fail their test on a CSP violation, a script error or a 5xx."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.databases import copy_database
from tests.support.editors import PASSWORD
from tests.support.site import database_of

_REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) => console.error(
  `Content Security Policy: ${event.violatedDirective} ${event.blockedURI} ${event.sourceFile}`
));
"""
_FAILED_LOAD = re.compile(r"Failed to load resource: the server responded with a status of (\d+)")

_FLAGS = [
    "--disable-quic",
    "--disable-gpu",
    "--audio-buffer-size=8192",
    # No page lives for long enough to gain by optimised scripts, or to need its memory back.
    (
        "--js-flags=--no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=32"
        " --initial-old-space-size=256 --no-incremental-marking"
    ),
    # This list replaces Playwright's, which has the first. The others save processes and frames.
    (
        "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2,"
        "RenderDocument:level/crashed-frame"
    ),
]
# With no memory for tiles, Chromium lays out, animates and takes taps, but fills in no pixels.
_UNPAINTED = "--force-gpu-mem-available-mb=1"


def pytest_addoption(parser):
    parser.addoption(
        "--unpainted",
        action="store_true",
        help="fill in the pixels only of pages that are opened with painted=True",
    )


def chromium_path():
    """None means Playwright's own."""
    return (
        os.environ.get("POUCHTOWN_CHROMIUM")
        # The same engine for a third of the work: the whole browser builds a window for each test.
        or shutil.which("chromium-headless-shell")
        or shutil.which("chromium")
        or shutil.which("chromium-browser")
    )


@pytest.fixture(scope="session")
def _launch():
    expect.set_options(timeout=15_000)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Django takes Playwright's idle event loop for async code, and would refuse queries.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield lambda *flags: playwright.chromium.launch(
            executable_path=chromium_path(), args=[*_FLAGS, *flags]
        )


@pytest.fixture(scope="session")
def _painting_browser(_launch):
    with _launch() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def browser(_launch, request):
    if not request.config.getoption("unpainted"):
        yield request.getfixturevalue("_painting_browser")
        return
    with _launch(_UNPAINTED) as chromium:
        yield chromium


@pytest.fixture
def page_faults():
    """What has gone wrong in this test's pages. A test that expects a fault clears it."""
    return []


@pytest.fixture
def new_page(browser, page_faults, request):
    """Opens a page as a new device. Further options are those of Playwright's `new_context`.

    A test that takes a screenshot asks for a `painted` page.
    """
    contexts = []

    def on_console(message):
        if "Content Security Policy" in message.text:
            page_faults.append(message.text)
        # Listening to responses instead would bring every static file's into this process.
        elif failed := _FAILED_LOAD.match(message.text):
            status, url = int(failed[1]), message.location["url"]
            if status >= 500 or (status == 404 and "/static/" in url):
                page_faults.append(f"{status} from {url}")

    def open_page(size=(1024, 768), touch=False, painted=False, **options):
        chromium = request.getfixturevalue("_painting_browser") if painted else browser
        context = chromium.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=touch, **options
        )
        contexts.append(context)
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("console", on_console)
        context.on("weberror", lambda fault: page_faults.append(f"Script error: {fault.error}"))
        page = context.new_page()
        if request.config.getoption("unpainted") and not painted:
            page.screenshot = lambda **_options: pytest.fail("Open this page with painted=True.")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not page_faults, "\n".join(page_faults)


def make_first_account(page, site):
    page.goto(site.setup_link)
    page.fill("[name=username]", "robin")
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    page.press("[name=password2]", "Enter")
    page.wait_for_url(f"{site.url}/studio/")


@pytest.fixture(scope="session")
def _first_account(browser, shared_site, ready_data, spare_database):
    """Her database and her cookies. She is made once, since hashing a password is slow."""
    copy_database(database_of(ready_data), shared_site.database)
    with browser.new_context() as context:
        make_first_account(context.new_page(), shared_site)
        return spare_database(like=shared_site.database), context.cookies()


@pytest.fixture
def studio_page(_first_account, site, new_page):
    """A page at /studio/, signed in as the first account, which the one-time link has made."""
    database, cookies = _first_account
    copy_database(database, site.database)
    page = new_page(size=(1280, 800))
    page.context.add_cookies(cookies)
    page.goto(f"{site.url}/studio/")
    return page
