"""A race with real pouches, in a browser, from the address that a printed kit holds."""

from playwright.sync_api import expect

from tests.play.pouch.test_layout import faults
from tests.support.axe import axe_faults


def tap(page, name, then):
    """By keyboard: a finger on the same spot so soon would be taken for a double tap."""
    page.get_by_role("button", name=name, exact=True).press("Enter")
    page.wait_for_selector(f"game-table:not([aria-busy]) .scene[data-step={then}]")


def signal_and_call(page, pet):
    tap(page, "Give the signal", "hunting")
    expect(page.locator("race-signal")).to_have_attribute("data-light", "ready")
    expect(page.locator(".callers")).to_have_css("pointer-events", "none")
    page.clock.run_for(4500)
    page.get_by_role("button", name=pet, exact=True).click()
    expect(page.locator(".caption")).to_contain_text(f"{pet}, open your pouch")


def rows(page):
    return [row.locator(".won").count() for row in page.locator(".row").all()]


def test_p19_a_race_with_real_pouches_is_played_to_its_end(site, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{site.url}/p/toys-in-pouches/")
    page.get_by_role("link", name="real pouches").click()
    for choice in ("pets][value=duck", "level][value=little", "way][value=race"):
        page.check(f"[name={choice}]")
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_url("**/play/*/")
    page.clock.install(time=0)
    page.clock.pause_at(600)

    tap(page, "Something is missing", "missing")
    names = page.locator(".spread .figure-card-name")
    missing = names.first.text_content()
    page.locator(".spread button").first.click()
    expect(names.first).not_to_have_text(missing)
    on_the_table = names.all_text_contents()
    tap(page, "All in!", "joining")

    cards = [page.text_content(".figure-card-name")]
    signal_and_call(page, "Dog")
    tap(page, "Not the same", "shown")
    signal_and_call(page, "Cat")
    assert faults(page) == []
    tap(page, "Take a move back", "hunting")
    expect(page.locator(".callers button")).to_have_count(2)
    page.clock.run_for(4500)
    tap(page, "Duck", "called")
    tap(page, "Not the same", "shown")
    expect(page.locator(".caption")).to_contain_text("Cat is the last one in")
    assert rows(page) == [0, 1, 0]

    for pet in ("Duck", "Duck"):
        tap(page, "Next card", "joining")
        cards.append(page.text_content(".figure-card-name"))
        signal_and_call(page, pet)
        tap(page, "The same!", "shown")
    page.clock.resume()
    assert axe_faults(page) == []
    tap(page, "Finish", "over")
    assert sorted(cards) == sorted(on_the_table)
    assert rows(page) == [0, 1, 2]
    expect(page.locator(".caption")).to_contain_text("Duck has the longest row")
