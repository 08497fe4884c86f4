"""One switch plays a game from the pack's page on, and the adult's buttons work beside it."""

import pytest
from playwright.sync_api import expect

from tests.play.pouch.driver import phase
from tests.play.town.driver import Players

# So slow that the frame moves only when the test winds the clock on.
_STEP_MS = 60_000
_COUNT_WAKE_LOCKS = """
const held = { release() {} };
const lock = { request: async () => (window.wakeLocks = (window.wakeLocks ?? 0) + 1, held) };
Object.defineProperty(navigator, "wakeLock", { value: lock });
"""


def _press_when_on(page, selector):
    page.clock.fast_forward(500)
    for _ in range(30):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            expect(page.locator(".switch-frame")).to_be_visible()
            return page.keyboard.press("Space")
        page.clock.fast_forward(2 * _STEP_MS)
    pytest.fail(f"The frame never came to {selector}.")


def _move_when_on(page, selector):
    revision = page.get_attribute(".table", "data-revision")
    _press_when_on(page, selector)
    expect(page.locator(".table")).not_to_have_attribute("data-revision", revision)


@pytest.fixture
def page(site, new_page):
    """At the library, on a device where the switch is on."""
    page = new_page(reduced_motion="reduce")
    page.add_init_script(_COUNT_WAKE_LOCKS)
    page.add_init_script(f"localStorage.setItem('pouchtown:switch', {_STEP_MS})")
    page.clock.install()
    page.goto(site.url)
    return page


def _start(page, slug):
    for selector, address in [
        (f"[href='/p/{slug}/']", "**/p/*/"),
        (".choices > a", "**/v/*/"),
    ]:
        _press_when_on(page, selector)
        page.wait_for_url(address)
    _press_when_on(page, "[name=level][value=little]")
    _press_when_on(page, ".start")
    page.wait_for_url("**/play/*/")


def _as_adult(page, button):
    page.get_by_role("button", name="Pause").click()
    if not page.locator("adult-moves details[open]").count():
        page.get_by_text("For grown-ups").click()
    with page.expect_response(lambda answer: answer.status == 200 and "/move/" in answer.url):
        page.get_by_role("button", name=button).click()


def test_lost_pets_is_won_with_one_switch_and_an_adult_steps_in(site, page):
    _start(page, "lost-pets-in-pouchtown")
    players = Players(page, site.data_dir, seed="switch")
    assert page.evaluate("window.wakeLocks") == 1

    _move_when_on(page, "[data-next]")
    assert players.sight.phase == "walk"
    _as_adult(page, "Take a move back")
    assert (players.sight.phase, players.sight.up) == ("roll", 0)
    _as_adult(page, "Take a move back")
    expect(page.get_by_text("There is no move to take back.")).to_be_visible()
    _as_adult(page, "Skip this turn")
    expect(page.locator(".room-notice")).to_be_hidden()
    assert (players.sight.phase, players.sight.up) == ("roll", 1)

    while not players.sight.ending:
        _move_when_on(page, "[data-next]")
    assert players.sight.ending == "won"


def test_feel_and_find_is_played_to_its_end_with_one_switch(page):
    _start(page, "toys-in-pouches")
    _press_when_on(page, ".pause")
    _press_when_on(page, "pause-menu [data-invite]")
    expect(page.locator("room-invitation .switch-frame")).to_be_visible()
    _press_when_on(page, "room-invitation [data-next]")
    expect(page.locator("dialog[open]")).to_have_count(0)

    while phase(page) != "over":
        _move_when_on(page, "[data-next]")
        if phase(page) == "feeling" and page.locator("feel-pouch").count():
            _press_when_on(page, "feel-for-me button")
            _move_when_on(page, ".open")
    _press_when_on(page, "[data-next]")
    expect(page.locator(".table")).not_to_have_attribute("data-over", "")
