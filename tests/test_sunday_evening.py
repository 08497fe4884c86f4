"""From signing in to printed cards, on a phone and then a laptop. `-s` tells the clicks.

The browser counts every press, and choosing a file is one more. Nothing is typed into a field
that she has not pressed, unless the page has put the cursor there.
"""

import pypdfium2
from playwright.sync_api import expect

from tests.authoring.pages import settled
from tests.authoring.pouch.photos import pictures
from tests.media.kits.town.paper import text_of
from tests.support.editors import PASSWORD
from tests.support.intercepting import intercept

NAMES = ["cork", "spoon", "pine cone"]
_COUNT = """
addEventListener("pointerdown", () => clicked(), true);
addEventListener("change", ({ target }) => target.type === "file" && clicked(), true);
"""


def _photograph(phone, number):
    with phone.expect_file_chooser() as camera:
        phone.get_by_role("button", name="Take a photo").tap()
    photo = {"name": f"IMG_{number}.jpg", "mimeType": "image/jpeg"}
    camera.value.set_files(photo | {"buffer": pictures.block_on_a4(width=25 * number)})


def _expect_cards(page, count):
    expect(page.locator(".tile[data-state=card]")).to_have_count(count, timeout=90_000)


def test_three_things_become_printed_cards_in_14_clicks_though_she_stops_twice(
    studio_page, new_page, site
):
    laptop, phone, clicks = studio_page, new_page(size=(390, 844), touch=True), []
    for device in (laptop.context, phone.context):
        device.expose_function("clicked", lambda: clicks.append(1))
        device.add_init_script(_COUNT)

    phone.goto(f"{site.url}/studio/")
    expect(phone.get_by_label("Name")).to_be_focused()
    phone.keyboard.insert_text("robin")
    phone.get_by_label("Password").tap()
    phone.keyboard.insert_text(PASSWORD)
    phone.get_by_role("button", name="Sign in").tap()
    phone.get_by_role("button", name="Use my things").tap()
    settled(phone)
    _photograph(phone, 1)
    _expect_cards(phone, 1)

    on_its_way = []
    intercept(phone, "**/photos/upload*", lambda upload: on_its_way.append(upload))
    with phone.expect_request("**/photos/upload*"):
        _photograph(phone, 2)
    closed, phone = phone, phone.context.new_page()
    closed.close()
    on_its_way.pop().abort()
    phone.goto(f"{site.url}/studio/")
    phone.get_by_role("link", name="My Feel & Find").tap()
    _expect_cards(phone, 2)
    _photograph(phone, 3)
    _expect_cards(phone, 3)
    phone.close()

    laptop.reload()
    laptop.get_by_role("link", name="My Feel & Find").click()
    expect(laptop.locator(".tile-name").first).to_be_focused()
    laptop.keyboard.type("\n".join(NAMES))
    laptop.get_by_role("button", name="Publish").click()
    expect(laptop.get_by_role("heading", name="It’s published!")).to_be_visible()
    laptop.get_by_role("button", name="Print").click()
    to_pdf = laptop.get_by_role("link", name="Open the PDF to print")
    expect(to_pdf).to_be_in_viewport(timeout=90_000)
    to_pdf.click()

    _guide, cards = pypdfium2.PdfDocument(
        laptop.request.get(site.url + to_pdf.get_attribute("href")).body()
    )
    assert [name for name in NAMES if name in text_of(cards)] == NAMES
    print(f"\nSunday evening: {len(clicks)} clicks")
    assert len(clicks) == 14
    laptop.get_by_role("link", name="Back", exact=True).click()
    expect(laptop.get_by_role("heading", name="It’s published!")).to_be_visible()
