"""A host invites, and children join by pictures and by link."""

import pytest
from playwright.sync_api import expect

from tests.play.town.conftest import LISTEN
from tests.support.axe import axe_faults

FAULTS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["scrolls"] : [];
  for (const target of document.querySelectorAll("button, a")) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 55.5) faults.push(`${target.outerHTML.slice(0, 60)} is small`);
  }
  return faults;
}"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No'); } })"


def _check(page):
    for width, height in [(640, 360), (1920, 1080), (360, 560)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(FAULTS) == []
    assert axe_faults(page) == []


@pytest.fixture
def host_page(site, new_page):
    page = new_page((1920, 1080), reduced_motion="reduce")
    page.goto(f"{site.url}/p/lost-pets-in-pouchtown/")
    page.get_by_role("link", name="Play", exact=True).click()
    page.check("[name=level][value=little]")
    page.get_by_role("button", name="A device each").click()
    expect(page.locator("room-invitation .qr-code")).to_be_visible()
    return page


def test_a_child_joins_by_pictures_waits_plays_and_finds_its_seat_again(site, new_page, host_page):
    pictures = host_page.locator(".code-pictures [role=img]").evaluate_all(
        "all => all.map(each => each.ariaLabel)"
    )
    link = host_page.locator("copy-button input").input_value()
    child = new_page(reduced_motion="reduce")
    child.add_init_script(LISTEN)
    child.goto(f"{site.url}/")
    child.get_by_role("link", name="Join a game").click()
    child.wait_for_url("**/j/")
    _check(child)
    for name in pictures[:-1]:
        child.get_by_role("button", name=name, exact=True).dblclick()
    assert pictures[0] in child.evaluate("spoken")
    child.get_by_role("button", name=pictures[-1], exact=True).click()
    child.wait_for_url("**/who/")
    _check(child)
    assert "Who are you? Tap your pet." in child.evaluate("spoken")
    child.get_by_role("button", name="Cat").click()

    expect(child.locator(".me:visible")).to_have_attribute("aria-label", "Cat")
    expect(child.locator("#die")).to_be_hidden()
    expect(host_page.locator(".arrivals li:not(.this) [data-pet=cat]")).to_be_visible()
    assert axe_faults(host_page, "room-invitation") == []
    host_page.get_by_role("button", name="Make this screen the whiteboard").click()
    host_page.wait_for_selector("game-table[data-whiteboard]")
    host_page.locator("room-invitation").get_by_role("button", name="Play").click()
    assert host_page.locator(".pause").bounding_box()["y"] > 1080 / 2
    host_page.click(".pause")
    host_page.get_by_text("For grown-ups").click()
    host_page.get_by_role("button", name="Skip this turn").click()
    expect(child.locator("#die")).to_be_visible()
    expect(child.locator(".me:visible")).to_have_count(0)

    seat = child.url
    child.goto(link)
    child.wait_for_url(seat)

    child.add_init_script(NO_STORAGE)
    child.reload()
    child.click(".pause")
    child.get_by_role("link", name="Change pet").click()
    child.get_by_role("button", name="Leave").click()
    expect(host_page.locator(".seat-news")).to_contain_text("Cat is having a nap")
    child.goto(link)
    child.get_by_role("button", name="Cat").click()
    expect(host_page.locator(".seat-news")).to_contain_text("Cat is back")


@pytest.mark.parametrize("slug", ["lost-pets-in-pouchtown", "toys-in-pouches"])
def test_the_set_up_and_the_invitation_fit_a_phone(site, new_page, slug):
    page = new_page(reduced_motion="reduce")

    def hidden_parts(selector):
        for width, height in [(360, 560), (640, 360), (1024, 768)]:
            page.set_viewport_size({"width": width, "height": height})
            yield page.eval_on_selector(selector, "each => each.scrollHeight - each.clientHeight")

    page.goto(f"{site.url}/p/{slug}/")
    page.get_by_role("link", name="Play", exact=True).click()
    page.wait_for_url("**/v/*/")
    assert list(hidden_parts("html")) == [0, 0, 0]
    page.get_by_role("button", name="A device each").click()
    expect(page.get_by_text("Works on this computer only")).to_be_visible()
    assert list(hidden_parts("room-invitation dialog")) == [0, 0, 0]
