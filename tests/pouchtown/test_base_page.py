"""The base page in a browser, and the watch that every browser test keeps on it."""

import pytest

from tests.support.intercepting import intercept


@pytest.fixture
def page(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/accounts/login/")
    return page


def test_a_page_has_its_font_and_htmx_swaps_only_the_answers_meant_for_it(page):
    assert page.evaluate("async () => (await document.fonts.load('16px Lexend')).length") == 1
    intercept(page, "**/answer/*", lambda r: r.fulfill(status=int(r.request.url[-3:]), body="new"))
    ask = """async (status) => {
        document.querySelector("h1").textContent = "old";
        await htmx.ajax("GET", `/answer/${status}`, "h1");
        return document.querySelector("h1").textContent;
    }"""
    statuses = (200, 204, 401, 403, 404, 409, 413, 422)
    assert [status for status in statuses if page.evaluate(ask, status) == "new"] == [200, 409, 422]


def test_a_violation_a_script_error_and_a_5xx_are_each_noticed(page, page_faults):
    intercept(page, "**/broken", lambda route: route.fulfill(status=500))
    with page.expect_event("pageerror"):
        page.evaluate("""async () => {
            document.body.setAttribute("style", "color: red");
            await fetch("/broken");
            setTimeout(() => { throw new Error("oops"); });
        }""")
    noticed = "\n".join(page_faults)
    page_faults.clear()
    assert "Content Security Policy" in noticed
    assert "500 from" in noticed
    assert "oops" in noticed


def test_a_missing_static_file_and_a_page_that_fails_are_each_noticed(page, site, page_faults):
    page.route("**/broken", lambda route: route.fulfill(status=503, body="away"))
    page.evaluate("""() => new Promise((onerror) => {
        Object.assign(new Image(), { onerror, src: "/static/lost.svg" });
    })""")
    page.goto(f"{site.url}/broken")
    noticed = page_faults.copy()
    page_faults.clear()
    assert noticed == [f"404 from {site.url}/static/lost.svg", f"503 from {site.url}/broken"]
