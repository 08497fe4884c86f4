"""Takes the pictures of the docs with the tests' own drivers. `scripts/screenshots` runs it."""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import zxingcpp
from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright

from games.town import moves
from tests.authoring.pages import new_pack, open_part, publish, settled
from tests.authoring.town.driver import follow
from tests.play.pouch import driver as pouch
from tests.play.town import driver as town
from tests.support.browser import chromium_path, make_first_account
from tests.support.site import Site


def _town(page, site):
    page.goto(f"{site.url}/p/lost-pets-in-pouchtown/")
    town.start(page, pets=["dog", "cat", "rabbit"], grown_ups=["The radio"])
    players = town.Players(page, site.data_dir, seed="a picture")
    players.skip_until(
        lambda sight: (
            sight.hints
            and sight.phase == "roll"
            and len(players.sight_after(moves.Roll()).lit_houses) > 3
        )
    )
    players.make(moves.Roll())


def _pouch(page, site):
    page.goto(f"{site.url}/p/toys-in-pouches/")
    pouch.start(page, pets=["cat", "dog", "duck"], level="little", pouches="8")
    pouch.tap(page, ".youngest button")
    for _ in range(2):
        pouch.find(page)
        pouch.tap(page, ".open")
        pouch.tap(page, ".go-on")
    pouch.find(page)
    box = page.locator("feel-pouch").bounding_box()
    for across, down in ((0.25, 0.5), (0.4, 0.4), (0.55, 0.35), (0.7, 0.5)):
        page.mouse.move(box["x"] + box["width"] * across, box["y"] + box["height"] * down, steps=8)


def _map_editor(page, site):
    page.set_viewport_size({"width": 1280, "height": 800})
    make_first_account(page, site)
    new_pack(page, starter="town")
    open_part(page, "Houses")


def _hint_editor(page, _site):
    open_part(page, "Hints")
    follow(page, "Your owner has no hat.")


def _spoon(pen):
    pen.rounded_rectangle((190, 243, 420, 267), 12, fill=(40, 90, 170))
    pen.ellipse((400, 215, 520, 295), fill=(40, 90, 170))


def _key(pen):
    pen.ellipse((270, 220, 340, 290), outline=(130, 95, 30), width=20)
    for box in ((332, 246, 440, 264), (396, 264, 410, 286), (426, 264, 440, 286)):
        pen.rectangle(box, fill=(130, 95, 30))


def _comb(pen):
    pen.rounded_rectangle((230, 210, 466, 240), 8, fill=(200, 40, 40))
    for left in range(230, 466, 28):
        pen.rounded_rectangle((left, 220, left + 12, 290), 6, fill=(200, 40, 40))


def _on_a_sheet(thing):
    photo, file = Image.new("RGB", (700, 510), (90, 60, 40)), io.BytesIO()
    pen = ImageDraw.Draw(photo)
    pen.rectangle((53, 45, 646, 464), fill=(236, 233, 226))
    thing(pen)
    photo.save(file, "JPEG", quality=92)
    return file.getvalue()


def _traced_photos(page, site):
    page.goto(f"{site.url}/studio/")
    new_pack(page, game="pouch")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose photos").click()
    chooser.value.set_files(
        [
            {"name": f"IMG_{number}.jpg", "mimeType": "image/jpeg", "buffer": _on_a_sheet(thing)}
            for number, thing in enumerate((_spoon, _key, _comb))
        ]
    )
    expect(page.locator(".tile[data-state=card]")).to_have_count(3, timeout=90_000)
    settled(page)
    page.keyboard.type("spoon\nkey\ncomb\n")
    settled(page)


def _print_page(page, _site):
    publish(page)
    page.locator("main :is(a, button):visible", has_text="Print").first.click()
    page.get_by_text("Open the PDF to print").wait_for()
    page.wait_for_load_state("networkidle")


def _live_view(page, site):
    page.goto(f"{site.url}/studio/")
    page.click("text=My classes")
    page.fill("[name=name]", "Owls")
    page.click("text=Make the class")
    page.wait_for_url("**/cards/")
    cards = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot(full_page=True))))
    page.click("text=Start a game")
    page.click("text=Start at all tables")
    for card in cards[:4]:
        page.context.browser.new_page().goto(card.text)
    expect(page.locator(".table-tile[data-standing=playing]")).to_have_count(4, timeout=30_000)


_STAGES = {
    "town": _town,
    "pouch": _pouch,
    "map": _map_editor,
    "hints": _hint_editor,
    "photos": _traced_photos,
    "print": _print_page,
    "class": _live_view,
}
_TOLD_OF_NO_VOICE = "localStorage.setItem('pouchtown:no-voice:en', new Date().toDateString())"


def main(folder):
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Site(Path(scratch)).start()
        try:
            browser = playwright.chromium.launch(executable_path=chromium_path())
            page = browser.new_page(viewport={"width": 1024, "height": 768})
            page.emulate_media(reduced_motion="reduce")
            # This Chromium has no voices, and would say so in the picture.
            page.add_init_script(_TOLD_OF_NO_VOICE)
            for name, stage in _STAGES.items():
                stage(page, site)
                Image.open(io.BytesIO(page.screenshot())).save(folder / f"{name}.webp", quality=88)
        finally:
            site.stop()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
