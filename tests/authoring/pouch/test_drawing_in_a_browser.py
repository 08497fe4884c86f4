import pytest
from playwright.sync_api import expect

from tests.authoring.pages import draw, on_the_pad, publish, settled, show_the_pad
from tests.authoring.pouch.pad import (
    CORK,
    LOOP,
    Screen,
    blank_card,
    choose,
    click,
    covers,
    handles,
    saved,
    size,
    view,
)
from tests.support.axe import axe_faults


def draw_again(page):
    page.get_by_role("button", name="Draw again").click()
    show_the_pad(page)


def test_she_draws_a_cork_freehand_and_publishes_it(studio_page, new_page):
    page = studio_page
    blank_card(page)
    draw(page, [(10, 10), (90, 10)])
    expect(page.locator("studio-notice")).to_contain_text("Keep going")
    draw(page, [(90, 12), (90, 60), (10, 60), (10, 12)])
    assert size(page) == (80, 50)

    draw_again(page)
    draw(page, CORK)
    assert size(page) == (40, 60)
    expect(page.get_by_role("link", name="Done")).to_be_in_viewport(ratio=0.99)
    draw(page, LOOP)
    page.keyboard.press("Control+z")
    assert saved(page).holes == ()
    page.reload()
    draw(page, [(x, y + 22) for x, y in LOOP])
    assert len(saved(page).holes) == 1

    page.get_by_label("Name", exact=True).fill("cork")
    expect(page.locator(".figure-preview .figure-card")).to_have_text("cork")
    assert page.get_attribute(".figure-preview .figure-card path", "d").count("M") == 2
    visitor = new_page()
    visitor.goto(publish(page))
    expect(visitor.locator("h1")).to_have_text("My Toys in Pouches")


def test_every_tool_works_with_the_mouse_and_marks_made_offline_are_kept(studio_page):
    page = studio_page
    blank_card(page)
    page.context.set_offline(True)
    choose(page, "Shapes", "Rectangle")
    draw(page, [(20, 30), (80, 70)])
    choose(page, "Punch")
    click(page, (30, 50))
    choose(page, "Pen")
    draw(page, [(50, 68), (52, 80), (50, 95)])
    choose(page, "Corners")
    click(page, (40, 35), (50, 10), (60, 35), (40, 35))
    page.context.set_offline(False)
    assert covers(page, (22, 32), (30, 50), (50, 94), (50, 15)) == [True, False, True, True]

    choose(page, "Letters", "Cut away")
    page.get_by_label("Letter or digit").fill("T")
    click(page, (62, 50))
    assert covers(page, (62, 58), (55, 58)) == [False, True]
    page.get_by_label("Letter or digit").fill("字")
    click(page, (62, 50))
    expect(page.locator("studio-notice")).to_contain_text("no “字”")

    choose(page, "Points")
    draw(page, [(80, 70), (90, 80)])
    click(page, (20, 70), (10, 80))
    assert covers(page, (87, 77), (13, 77)) == [True, True]
    count = len(saved(page).outer)
    click(page, (70, 30))
    assert len(saved(page).outer) == count + 1
    page.get_by_role("button", name="Delete the point").click()
    assert len(saved(page).outer) == count

    few = handles(page)
    for _ in range(3):
        page.get_by_role("button", name="Zoom in").click()
    assert handles(page) > few
    page.get_by_role("button", name="Fit", exact=True).click()
    fitted = view(page)
    show_the_pad(page)
    page.mouse.move(*on_the_pad(page, [(1, 1)])[0])
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    page.wait_for_function(
        "side => document.querySelector('drawing-pad').view.side < side", arg=fitted[2] - 1
    )
    assert view(page)[:2] == pytest.approx(fitted[:2], abs=1)

    draw_again(page)
    page.get_by_text("Mirror, turn and flip").click()
    page.get_by_label("Mirror drawing").check()
    draw(page, [(50, 20), (20, 20), (40, 60), (50, 60)])
    assert size(page) == (60, 40)
    page.get_by_role("button", name="Turn", exact=True).click()
    assert size(page) == (40, 60)


def test_on_a_phone_a_finger_draws_two_zoom_and_a_pen_shuts_out_the_palm(studio_page, new_page):
    signed_in = studio_page.context.storage_state()
    page = new_page(size=(360, 640), touch=True, is_mobile=True, storage_state=signed_in)
    page.goto(studio_page.url)
    blank_card(page)
    expect(page.locator("drawing-pad")).to_be_in_viewport(ratio=1)
    assert page.locator("drawing-pad").bounding_box()["width"] == 360
    scrolled = page.evaluate("scrollY")
    screen = Screen(page)
    screen.swipe(CORK[::-1])
    assert size(page) == (40, 60)

    cork = saved(page)
    screen.swipe([(40, 50), (35, 50), (30, 50)], [(60, 50), (65, 50), (70, 50)])
    assert view(page) == pytest.approx([25, 25, 50], abs=1)
    screen.swipe([(40, 50), (40, 70)], [(60, 50), (60, 70)])
    assert view(page) == pytest.approx([25, 15, 50], abs=1.5)
    assert saved(page) == cork
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [scrolled, 360]

    draw_again(page)
    palm = [(75, 75), (95, 75), (95, 95), (75, 95), (75, 76)]
    screen.swipe(palm, lift=False)
    screen.pen("mouseMoved", CORK[0], down=False)
    screen.touch("touchEnd")
    screen.pen("mousePressed", CORK[0])
    for place in CORK[1:]:
        screen.pen("mouseMoved", place)
        screen.swipe(palm)
    screen.pen("mouseReleased", CORK[-1])
    assert size(page) == (40, 60)

    page.get_by_label("Name", exact=True).fill("cork")
    assert "/p/my-toys-in-pouches-" in publish(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_keyboard_alone_draws_and_a_screen_reader_is_told(studio_page):
    page = studio_page

    def press(keys):
        for key in keys.split():
            name, _, times = key.partition("*")
            for _ in range(int(times or 1)):
                page.keyboard.press(name)

    blank_card(page)
    voice = page.locator(".pad-voice")
    press("Shift+Tab ArrowRight Tab*3 Shift+ArrowUp*2")
    expect(voice).to_have_text("50 across, 30 down.")
    expect(page.locator(".pad-keys")).to_be_visible()
    press("Enter Shift+ArrowRight*3 Enter ArrowDown Enter Delete ArrowUp")
    press("Shift+ArrowDown*4 Enter Shift+ArrowLeft*3 Enter Enter")
    assert saved(page).box == (50, 30, 30, 40)
    expect(voice).to_have_text("The outline is 30 by 40 mm. Holes: 0.")

    press("Shift+Tab*3 ArrowRight*4 Tab*2 Enter Shift+ArrowLeft*2 Escape")
    assert saved(page).box == (50, 30, 30, 40)
    press("n")
    expect(voice).to_contain_text("of 4: 50 across, 70 down.")
    press("Enter Shift+ArrowLeft Enter")
    assert saved(page).box == (40, 30, 40, 40)
    press("Delete")
    assert len(saved(page).outer) == 3
    press("Delete n Delete")
    expect(page.locator("studio-notice")).to_contain_text("three corners")

    press("Shift+Tab*2 ArrowLeft*3 Tab*2 0 Enter Shift+ArrowLeft*2 Enter")
    assert len(saved(page).outer) > 20
    page.get_by_text("Mirror, turn and flip").click()
    settled(page)
    assert axe_faults(page, ".figure-editor") == []
