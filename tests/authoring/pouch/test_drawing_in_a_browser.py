import json

from playwright.sync_api import expect

from tests.authoring.pages import draw, new_pack, on_the_pad, publish, settled

CORK = [(30, 20), (70, 20), (64, 80), (36, 80), (31, 26)]
LOOP = [(45, 35), (55, 35), (55, 45), (45, 45), (45, 35)]


def blank_card(page):
    new_pack(page, starter="pouch")
    page.get_by_role("button", name="Draw a new item").click()
    settled(page)


def saved_outline(page):
    settled(page)
    return json.loads(page.get_attribute("drawing-pad", "data-outline") or "null")


def test_she_draws_a_cork_with_the_mouse_and_publishes_it(studio_page, new_page):
    page = studio_page
    blank_card(page)
    draw(page, CORK)
    expect(page.locator(".figure-size")).to_have_text("40 × 60 mm")
    page.reload()
    draw(page, LOOP)
    assert len(saved_outline(page)["holes"]) == 1

    page.get_by_label("Name", exact=True).fill("cork")
    expect(page.locator(".figure-preview .figure-card")).to_have_text("cork")
    assert page.get_attribute(".figure-preview .figure-card path", "d").count("M") == 2
    visitor = new_page()
    visitor.goto(publish(page))
    expect(visitor.locator("h1")).to_have_text("My Toys in Pouches")


def test_a_shape_may_take_several_strokes_and_draw_again_forgets_them(studio_page):
    page = studio_page
    blank_card(page)
    draw(page, [(10, 10), (90, 10)])
    expect(page.locator("studio-notice")).to_contain_text("Keep going")
    draw(page, [(90, 12), (90, 60), (10, 60), (10, 12)])
    expect(page.locator(".figure-size")).to_have_text("80 × 50 mm")

    page.get_by_label("Name", exact=True).fill("cork")
    page.get_by_role("button", name="Draw again").click()
    draw(page, CORK)
    expect(page.locator(".figure-size")).to_have_text("40 × 60 mm")

    draw(page, LOOP)
    page.keyboard.press("Control+z")
    assert saved_outline(page)["holes"] == []
    draw(page, [(x, y + 22) for x, y in LOOP])
    assert len(saved_outline(page)["holes"]) == 1


def test_a_finger_draws_on_a_phone_without_scrolling_the_page(studio_page, new_page):
    signed_in = studio_page.context.storage_state()
    page = new_page(size=(360, 640), touch=True, is_mobile=True, storage_state=signed_in)
    page.goto(studio_page.url)
    blank_card(page)
    expect(page.locator("drawing-pad")).to_be_in_viewport(ratio=1)
    scrolled = page.evaluate("scrollY")

    screen = page.context.new_cdp_session(page)
    for at, (x, y) in enumerate(on_the_pad(page, CORK[::-1])):
        touch = {"type": "touchMove" if at else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", touch)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    expect(page.locator(".figure-size")).to_have_text("40 × 60 mm")
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [scrolled, 360]
    page.get_by_label("Name", exact=True).fill("cork")
    assert "/p/my-toys-in-pouches-" in publish(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
