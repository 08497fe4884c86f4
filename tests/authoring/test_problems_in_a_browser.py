from playwright.sync_api import expect

from tests.authoring.pages import new_pack, open_part, publish, settled
from tests.support.axe import axe_faults


def test_a_problem_leads_to_its_field_and_goes_when_it_is_mended(studio_page):
    page = studio_page
    new_pack(page, starter="pouch")
    page.get_by_role("link", name="umbrella").click()
    name = page.get_by_label("Name", exact=True)
    name.fill("")
    open_part(page, "About")
    page.get_by_role("button", name="Publish 1 to mend first").click()
    expect(page.locator("h1")).to_have_text("One thing to mend first")

    page.get_by_role("link", name="Show me").click()
    expect(name).to_be_focused()
    expect(name).to_be_in_viewport()
    expect(page.locator("[data-marked] input")).to_have_attribute("aria-invalid", "true")
    page.keyboard.type("brolly")
    expect(page.locator("#problems")).to_contain_text("Nothing to mend")


def test_a_mend_is_one_click_and_a_double_click_counts_once(studio_page):
    page = studio_page
    new_pack(page, starter="pouch")
    page.get_by_role("button", name="Draw a figure").dblclick()
    settled(page)
    page.get_by_role("button", name="Remove the blank card").click()
    expect(page.locator(".parts .count")).to_have_text("10")
    page.get_by_role("button", name="Take it back").click()
    expect(page.locator(".parts .count")).to_have_text("11")


def test_the_studios_pages_pass_an_accessibility_audit(studio_page):
    page = studio_page

    def audit():
        assert axe_faults(page) == []

    new_pack(page, starter="pouch")
    publish(page)
    audit()
    open_part(page, "Figures")
    page.get_by_role("button", name="Draw a figure").click()
    settled(page)
    open_part(page, "About")
    audit()
    page.go_back()
    settled(page)
    audit()
    page.get_by_role("link", name="My packs").click()
    page.wait_for_url("**/studio/")
    audit()
