import shutil

import pytest
from playwright.sync_api import expect

from tests.authoring.pages import new_pack, publish, settled
from tests.authoring.pouch.photos import pictures
from tests.support.browser import make_first_account
from tests.support.intercepting import intercept

HAND_OVER = """([kind, name, bytes, size]) => {
  const data = new DataTransfer();
  data.items.add(new File([size ? new Uint8Array(size) : new Uint8Array(bytes)], name));
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  const event = new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options);
  document.querySelector(".side").dispatchEvent(event);
}"""


def choose(page, button, *files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files(
        [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in files]
    )


def hand_over(page, kind, name, data=b"", size=0):
    page.evaluate(HAND_OVER, [kind, name, list(data), size])


def expect_cards(page, count):
    expect(page.locator(".tile[data-state=card]")).to_have_count(count, timeout=90_000)
    settled(page)


def on_the_photo(page, place):
    box = page.locator(".tap-photo image").bounding_box()
    return box["x"] + place[0] * box["width"], box["y"] + place[1] * box["height"]


def traced_proportions(page):
    settled(page)
    expect(page.locator("photo-taps[data-due]")).to_have_count(0, timeout=90_000)
    measure = "(path) => path.getBBox().width / path.getBBox().height"
    return pytest.approx(page.locator(".tap-photo .traced").evaluate(measure), abs=0.15)


def test_three_photos_are_traced_corrected_by_a_tap_named_and_published(site_with_jobs, new_page):
    page = new_page(size=(1280, 800))
    make_first_account(page, site_with_jobs)
    new_pack(page, game="pouch")
    drawn = (pictures.brush(), pictures.ball(), pictures.wedge())
    choose(page, "Choose photos", *((f"IMG_{n}.jpg", data) for n, data in enumerate(drawn)))
    expect_cards(page, 3)
    for field in page.locator(".tile-name").all():
        expect(field).to_be_in_viewport(ratio=1)
    expect(page.locator(".tile-name").first).to_be_focused()
    page.keyboard.type("handle\nball")
    page.keyboard.press("Tab")
    page.keyboard.type("wedge")

    page.get_by_role("link", name="Correct it").first.click()
    assert traced_proportions(page) == 3
    page.mouse.click(*on_the_photo(page, pictures.BRISTLES))
    assert traced_proportions(page) == 2.25
    expect(page.locator(".tap-marks use")).to_have_attribute("href", "#tap-no")
    page.click(".bar [data-do=undo]")
    assert traced_proportions(page) == 3

    page.get_by_label("This doesn’t").check()
    page.focus(".tap-photo")
    for key in ("Shift+ArrowRight", "Shift+ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert traced_proportions(page) == 2.25
    expect(page.locator(".figure-grid .figure-card")).to_have_text(["handle", "ball", "wedge"])

    visitor = new_page()
    visitor.goto(publish(page))
    expect(visitor.locator("h1")).to_have_text("My Feel & Find")
    assert ".jpg" not in visitor.content()
    assert not list(site_with_jobs.data_dir.glob("files/held/*"))


def test_drops_and_pastes_get_through_a_bad_network_while_she_types(studio_page):
    page = studio_page
    new_pack(page, game="pouch")
    page.get_by_role("button", name="Use my phone").click()
    expect(page.get_by_role("dialog")).to_contain_text("running for this computer only")
    page.keyboard.press("Escape")

    hand_over(page, "drop", "huge.jpg", size=41 * 2**20)
    expect(page.locator(".tile", has_text="huge.jpg")).to_contain_text("limit of 40 MB")
    hand_over(page, "drop", "notes.jpg", b"%PDF-1.7")
    hand_over(page, "drop", "IMG_1.jpg", pictures.ball())
    expect_cards(page, 1)
    expect(page.locator(".tile", has_text="notes.jpg")).to_contain_text("is a PDF")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    intercept(page, "**/upload*", lambda route: route.abort())
    hand_over(page, "paste", "image.png", pictures.wedge())
    expect(page.locator(".tile", has_text="image.png")).to_contain_text("No connection")
    name = page.locator(".tile-name").first
    name.click()
    page.keyboard.type("bll")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    page.unroute("**/upload*")
    intercept(page, "**/upload*", lose_the_answer, times=1)
    expect_cards(page, 2)
    page.keyboard.type("a")
    expect(name).to_have_value("ball")

    with page.expect_response("**/upload*"):
        hand_over(page, "drop", "tent.svg", pictures.SVG)
    expect(page.locator("sending-list .tile", has_text="tent.svg")).to_have_count(0)
    settled(page)
    page.reload()
    expect_cards(page, 3)
    expect(page.locator(".figure-grid .figure-card")).to_have_text(["ball", "", "tent"])


def test_her_phone_sends_a_photo_by_the_code_and_a_finger_corrects_it(
    new_site, prepared_data, new_page
):
    site = new_site()
    shutil.copytree(prepared_data, site.data_dir)
    # Only written into the link. The phone is pointed at the test's own server.
    public = site.env["POUCHTOWN_PUBLIC_URL"] = "http://laptop.local"
    laptop = new_page(size=(1024, 768), touch=True)
    make_first_account(laptop, site.start())
    new_pack(laptop, game="pouch")
    laptop.get_by_role("button", name="Use my phone").tap()
    expect(laptop.get_by_role("dialog")).to_contain_text("Works on this Wi-Fi")
    link = laptop.input_value("#phone-link").replace(public, site.url)

    phone = new_page(size=(360, 640), touch=True, is_mobile=True)
    phone.goto(link)
    choose(phone, "Take a photo", ("image.jpg", pictures.brush()))
    expect(phone.locator(".tile")).to_contain_text(["1 new card is in your pack"], timeout=90_000)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    expect_cards(laptop, 1)
    expect(laptop.get_by_role("dialog")).to_be_hidden()

    laptop.get_by_role("link", name="Correct it").tap()
    settled(laptop)
    laptop.touchscreen.tap(*on_the_photo(laptop, pictures.BRISTLES))
    expect(laptop.locator(".tap-marks use")).to_have_count(1)
    assert traced_proportions(laptop) == 2.25
    laptop.get_by_label("Put the photo on the card").tap()
    expect(laptop.locator(".figure-grid .figure-card img")).to_be_visible()

    laptop.get_by_role("button", name="Switch that off").tap()
    expect(laptop.locator(".phone-line")).to_have_count(0)
    choose(phone, "Take a photo", ("late.jpg", pictures.ball()))
    expect(phone.locator(".tile", has_text="late.jpg")).to_contain_text("This link has run out")


def test_every_control_of_the_tap_view_is_in_sight_on_a_small_laptop(studio_page):
    page = studio_page
    page.set_viewport_size({"width": 1280, "height": 720})
    new_pack(page, starter="pouch")
    choose(page, "Choose photos", ("IMG_1.jpg", pictures.block_on_a4()))
    expect_cards(page, 1)
    page.get_by_role("link", name="Correct it").click()
    page.get_by_label("A5", exact=True).check()
    expect(page.locator(".figure-advice")).to_contain_text("choke")
    for width, height in ((1280, 720), (1366, 768)):
        page.set_viewport_size({"width": width, "height": height})
        controls = page.locator(".photo-editor :is(a, button, input, select, .tap-photo):visible")
        assert controls.count() > 15
        for control in controls.all():
            expect(control).to_be_in_viewport(ratio=0.99)
