"""Takes the pictures of the docs with the tests' own drivers. `scripts/screenshots` runs it."""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from games.town import moves
from tests.authoring.pages import new_pack, open_part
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


_STAGES = {"town": _town, "pouch": _pouch, "map": _map_editor, "hints": _hint_editor}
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
