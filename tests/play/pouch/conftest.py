"""The pouch game, open in a browser."""

import pytest


@pytest.fixture
def open_pack(site, new_page):
    """Opens the starter's page as a new device."""

    def open_page(**options):
        page = new_page(**options)
        page.goto(f"{site.url}/p/toys-in-pouches/")
        return page

    return open_page


@pytest.fixture
def begin(site, new_page):
    """Starts a game from a kept link, which is quicker than filling in the set-up."""

    def begin_game(query, slug="toys-in-pouches", *, script="", **options):
        page = new_page(**({"reduced_motion": "reduce"} | options))
        page.add_init_script(script)
        page.goto(f"{site.url}/p/{slug}/ready/?{query}")
        page.press("[data-next]", "Enter")
        page.wait_for_url("**/play/*/")
        return page

    return begin_game
