"""A number hunt, from My packs to a published pack."""

import re

from playwright.sync_api import expect

from tests.authoring.pages import new_pack, open_part, publish, settled
from tests.authoring.town.driver import press
from tests.support.axe import axe_faults


def test_one_step_makes_a_hundred_chart_and_a_tick_is_answered_at_once(studio_page):
    page = studio_page
    new_pack(page, variant="riddle")
    page.get_by_label("Less and more").uncheck()
    press(page, "Make the cards")
    cells = page.locator(".number-chart li")
    expect(cells).to_have_count(100)
    assert cells.nth(0).bounding_box()["x"] == cells.nth(10).bounding_box()["x"]

    open_part(page, "Hints")
    kinds = page.locator("[data-key=number-kinds]")
    expect(kinds.get_by_label("Less and more")).not_to_be_checked()
    for kind in ("Ones digit", "Sum of the digits"):
        kinds.get_by_label(kind).uncheck()
        settled(page)
    expect(kinds.get_by_role("status")).to_contain_text("aren’t enough")
    assert axe_faults(page) == []
    kinds.get_by_label("Sum of the digits").check()
    expect(kinds.get_by_role("status")).to_have_text("These tell every number from all the others.")
    settled(page)
    page.goto(publish(page))
    expect(page.locator(".tap-me[href]")).to_have_attribute("href", re.compile("/riddle/$"))
