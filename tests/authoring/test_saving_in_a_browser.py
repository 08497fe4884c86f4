import re

import pytest
from playwright.sync_api import expect

from tests.authoring.pages import new_pack, open_part, settled
from tests.support.editors import PASSWORD
from tests.support.intercepting import intercept


@pytest.fixture
def page(studio_page):
    new_pack(studio_page, starter="pouch")
    open_part(studio_page, "About")
    return studio_page


def author(page):
    return page.get_by_label("Made by")


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    settled(tab)
    return tab


def hold_edits(page):
    """Keeps each edit on its way until the test lets it go."""
    held = []
    intercept(
        page,
        "**/about/",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    return held


def test_typing_goes_on_while_an_answer_arrives_and_undo_outlasts_a_reload(page):
    held = hold_edits(page)
    with page.expect_request("**/about/"):
        author(page).press_sequentially("Rn")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("ob")
    expect(page.locator(".save-state")).to_have_text("Saving…", use_inner_text=True)
    [first] = held
    with page.expect_request("**/about/"):
        first.continue_()
    expect(page.locator(".cover-preview")).to_contain_text("Made by R")
    page.keyboard.type("i")
    expect(author(page)).to_have_value("Robin")
    page.unroute_all()
    settled(page)

    page.reload()
    expect(author(page)).to_have_value("Robin")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("studio-notice")).to_contain_text("Undone: Set Made by to “Robin”")
    expect(author(page)).to_have_value("")
    page.reload()
    page.keyboard.press("Control+Shift+z")
    expect(author(page)).to_have_value("Robin")


def test_two_tabs_never_overwrite_each_other_silently(page):
    page.context.route("**/news?*", lambda route: route.abort())
    other = another_tab(page)
    author(page).fill("Robin")
    settled(page)
    author(other).fill("Sam")
    expect(other.locator("#clash section p")).to_have_text(["Robin", "Sam", "Robin Sam"])
    other.get_by_role("button", name="Keep this tab’s").click()
    expect(other.locator(".cover-preview")).to_contain_text("Made by Sam")

    author(page).fill("Kit")
    page.get_by_role("button", name="Keep the other tab’s").click()
    settled(page)
    expect(author(page)).to_have_value("Sam")


def test_edits_made_offline_are_sent_in_order_when_the_network_is_back(page):
    page.context.set_offline(True)
    author(page).fill("Rob")
    expect(page.locator(".save-state")).to_have_text("Not saved", use_inner_text=True)
    expect(page.get_by_text("Pouchtown can’t be reached.")).to_be_visible()
    author(page).fill("Robin")
    page.get_by_label("Language", exact=True).select_option('"fr"')
    page.context.set_offline(False)
    settled(page)
    other = another_tab(page)
    expect(author(other)).to_have_value("Robin")
    expect(other.get_by_label("Language", exact=True)).to_have_value('"fr"')


def test_an_edit_whose_answer_is_lost_counts_once(page):
    open_part(page, "Figures")
    intercept(page, "**/figures/", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="Draw a figure").click()
    expect(page.locator(".parts .count")).to_have_text("11")
    settled(page)
    expect(page.locator(".parts .count")).to_have_text("11")


def test_an_edit_outlasts_an_expired_login(page):
    about = page.url
    page.context.clear_cookies(name="sessionid")
    author(page).fill("Robin")
    page.get_by_role("link", name="Sign in again").click()
    page.fill("[name=username]", "robin")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    settled(page)
    page.goto(about)
    expect(page.locator(".cover-preview")).to_contain_text("Made by Robin")


def test_typing_outlasts_a_tab_that_is_closed_at_once(page):
    about, later = page.url, page.context.new_page()
    page.context.set_offline(True)
    author(page).fill("Robin")
    page.close()
    later.context.set_offline(False)
    later.goto(about)
    expect(later.locator(".cover-preview")).to_contain_text("Made by Robin")


def test_publish_and_playtest_take_the_last_keystroke_along(page, new_page):
    page.get_by_label("Title").fill("Corks")
    page.click(".bar [data-do=publish]")
    visitor = new_page()
    visitor.goto(page.input_value("#pack-link"))
    expect(visitor.locator("h1")).to_have_text("Corks")

    page.go_back()
    page.get_by_label("Title").fill("")
    page.get_by_role("button", name="Playtest").click()
    page.get_by_role("link", name="Show me").click()
    page.get_by_label("Title").fill("Spoons")
    page.get_by_role("button", name="Try another way or level").click()
    expect(page).to_have_url(re.compile(r"/v/\w+/$"))
    page.go_back()
    page.get_by_role("button", name="Playtest").click()
    page.wait_for_url("**/play/*/")
