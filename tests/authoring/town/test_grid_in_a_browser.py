import pytest
from playwright.sync_api import expect

from tests.authoring.pages import new_pack, open_part, settled
from tests.authoring.town.driver import press
from tests.support.axe import axe_faults


@pytest.fixture
def page(studio_page):
    new_pack(studio_page, starter="town")
    return studio_page


def cell(page, place):
    return page.locator(f"table [data-spot='{place}']")


def keys(page, *presses):
    for each in presses:
        page.keyboard.press(each)


def test_the_cast_is_typed_like_a_spreadsheet_and_a_key_is_pinned(page):
    press(page, "+ Child")
    page.keyboard.type("Mia")
    keys(page, "Tab", "Space", "Tab", "b", "o", "b", "Enter")
    settled(page)
    row = page.locator("tbody tr").last
    expect(row.locator("th")).to_have_text("Mia")
    expect(row.locator("[data-spot$='/hat']")).to_have_attribute("data-value", "bobble")

    press(page, "+ Trait")
    page.get_by_role("option", name="Number age").click()
    settled(page)
    page.keyboard.type("age\n5\n6\n1e12\n")
    settled(page)
    expect(page.locator("studio-notice")).to_contain_text("must lie between")
    page.reload()
    ages = page.locator("tbody td:last-child").all_text_contents()
    assert ages[:4] == ["5", "6", "", ""]

    cell(page, "children/bo/traits/hat").click()
    assert axe_faults(page, "main") == []
    keys(page, "Escape", "Escape", "Tab")
    expect(page.locator("[data-do=add_child]")).to_be_focused()

    page.set_viewport_size({"width": 360, "height": 640})
    open_part(page, "Keys and toys")
    cell(page, "children/bo/friend").click()
    page.get_by_role("option", name="Mia").click()
    expect(cell(page, "children/bo/in_forest")).to_have_text("the forest")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
