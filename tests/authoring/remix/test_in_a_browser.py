"""The chooser and the licence's questions, as a teacher taps through them."""

from playwright.sync_api import expect


def test_she_takes_figures_and_lets_colleagues_reuse_her_pack(studio_page):
    page = studio_page
    page.click("button[name=game][value=pouch]")
    page.get_by_role("link", name="From another pack").click()
    page.click(".take-packs a")
    add = page.get_by_role("button", name="Add to my pack")
    expect(add).to_be_disabled()
    page.get_by_role("button", name="Tick all").click()
    page.get_by_role("button", name="Tick none").click()
    for number in (0, 2):
        page.locator(".take-picture").nth(number).click()
    expect(add).to_contain_text("(2)")
    add.click()
    expect(page.locator(".figure-grid .figure-card")).to_have_count(2)

    page.locator(".parts").get_by_role("link", name="Share").click()
    expect(page.locator(".credits li")).to_contain_text("Taken from")
    page.get_by_role("button", name="Let others reuse it").click()
    page.get_by_text("Choose the terms myself").click()
    page.get_by_role("radiogroup", name="earn money").get_by_label("No").click()
    expect(page.locator(".licence [role=status]")).to_contain_text("CC BY-NC 4.0")
