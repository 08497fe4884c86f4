"""Rooms are independent of each other, so these tests share one server."""

import shutil

import pytest

from tests.support.site import Site


@pytest.fixture(scope="session")
def pouch_site(prepared_data, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("pouch"))
    shutil.copytree(prepared_data, site.data_dir)
    yield site.start()
    site.stop()


@pytest.fixture
def open_pack(pouch_site, new_page):
    """Opens the starter's page as a new device."""

    def open_page(**options):
        page = new_page(**options)
        page.goto(f"{pouch_site.url}/p/toys-in-pouches/")
        return page

    return open_page


@pytest.fixture
def begin(pouch_site, new_page):
    """Starts a game from a kept link, which is quicker than filling in the set-up."""

    def begin_game(query, slug="toys-in-pouches", *, script="", **options):
        page = new_page(**({"reduced_motion": "reduce"} | options))
        page.add_init_script(script)
        page.goto(f"{pouch_site.url}/p/{slug}/ready/?{query}")
        page.press("[data-next]", "Enter")
        page.wait_for_url("**/play/*/")
        return page

    return begin_game
