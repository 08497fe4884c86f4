"""A recording that finds no room is not lost."""

from playwright.sync_api import expect

from benchmarks.shared_rooms import query
from tests.authoring.voices.test_in_a_browser import MICROPHONE, speak_up


def test_a_take_waits_in_the_browser_until_there_is_room(studio_page, site):
    page, database = studio_page, site.database
    page.add_init_script(MICROPHONE)
    page.locator("button[name=starter][value=pouch]").first.click()
    page.get_by_role("link", name="Voices").click()
    query(database, "update accounts_editor set quota_mb = 0")

    page.get_by_role("button", name="Record the next").click()
    page.get_by_role("button", name="Start recording").click()
    speak_up(page)
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".lost-take")).to_contain_text("There is no room for this")

    query(database, "update accounts_editor set quota_mb = null")
    page.reload()
    expect(page.locator("[data-standing=done]")).to_have_count(1, timeout=60_000)
