from playwright.sync_api import expect

from tests.authoring.pages import new_pack, open_part, settled
from tests.authoring.town.map_driver import (
    add_house_on_the_map,
    drag,
    marked,
    middle,
    square,
    tap,
    thing,
    tool,
)
from tests.support.axe import axe_faults
from tests.support.browser import make_first_account


def swipe(page, start, end):
    screen = page.context.new_cdp_session(page)
    (x, y), (to_x, to_y) = middle(start), middle(end)
    for kind, points in (
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": (x + to_x) / 2, "y": (y + to_y) / 2}]),
        ("touchMove", [{"x": to_x, "y": to_y}]),
        ("touchEnd", []),
    ):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_she_changes_the_map_by_mouse_keyboard_and_finger(site, new_page):
    page = new_page(size=(1280, 800), touch=True)
    make_first_account(page, site)
    new_pack(page, starter="town")
    open_part(page, "Houses")
    notice = page.locator("studio-notice")

    drag(page, thing(page, "the boot"), square(page, 2, 4))
    expect(notice).to_contain_text("“the boot” is in column 2, row 4.")

    thing(page, "the snail").press("Enter")
    expect(page.locator(".map-help")).to_contain_text("You have chosen the snail.")
    expect(page.locator(".entry.open")).to_contain_text("The snail")
    page.keyboard.press("ArrowDown")
    expect(square(page, 7, 4)).to_have_accessible_description("Marked: you can choose this.")
    page.keyboard.press("Enter")
    expect(square(page, 7, 4)).to_have_attribute("data-name", "the snail")
    expect(square(page, 7, 4)).to_be_focused()

    drag(page, tool(page, "Crossroad"), thing(page, "crossroad 5"))
    expect(notice).to_contain_text("“crossroad 5” now turns clockwise.")
    thing(page, "crossroad 5").press("Enter")
    expect(notice).to_contain_text("“crossroad 5” now turns anticlockwise.")

    tap(page, tool(page, "Path"))
    drag(page, thing(page, "the rocket"), thing(page, "the snail"))
    expect(notice).to_contain_text("“crossroad 5” is in the way.")
    tap(page, thing(page, "the teapot"), thing(page, "the house on wheels"))
    expect(notice).to_contain_text("A path now joins the teapot and the house on wheels.")

    page.set_viewport_size({"width": 360, "height": 640})
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".map-field")).to_be_in_viewport(ratio=0.99)
    assert thing(page, "the boot").bounding_box()["width"] > 50
    tap(page, tool(page, "Delete"))
    page.get_by_role("button", name="the path from the teapot to the house on wheels").tap()
    expect(notice).to_contain_text("is deleted")
    notice.locator("[data-dismiss]").click()

    tap(page, tool(page, "Move"))
    page.locator(".map-field").evaluate("map => map.scrollIntoView({block: 'center'})")
    swipe(page, thing(page, "the forest clearing"), square(page, 7, 2))
    expect(notice).to_contain_text("The forest clearing is in column 7, row 2.")
    settled(page)

    name = add_house_on_the_map(page)
    expect(page.locator(".entry.open").get_by_role("textbox").first).to_have_value(name)
    expect(marked(page)).to_have_count(0)
    expect(page.locator(".no-problems")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe_faults(page, "main, .preview") == []
