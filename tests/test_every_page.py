"""axe finds nothing on any page that links lead to. The games' own steps are tested with them."""

from urllib.parse import parse_qs, urlsplit

import pytest

from games.registry import GAMES
from tests.support.axe import axe_faults

_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_LINKS = "(links) => links.map((link) => link.href)"


def _faults(page):
    return axe_faults(page, tags=_TAGS)


def _kind_of_page(url):
    """One open row stands for all the rows of its list."""
    parts = urlsplit(url)
    query = parse_qs(parts.query)
    return parts.path, *query.get("view", [""]), "open" in query


@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_in_the_studio(studio_page, game):
    page = studio_page
    faults = _faults(page)
    page.click(f"button[name=starter][value={game}]")
    page.wait_for_selector("pack-studio")
    home = page.get_attribute("pack-studio", "data-home")

    waiting, seen = [page.url], {_kind_of_page(page.url)}
    while waiting:
        page.goto(waiting.pop())
        faults += _faults(page)
        for url in page.locator(f"a[href^='{home}'][href*='/?'], .parts a").evaluate_all(_LINKS):
            if _kind_of_page(url) not in seen:
                seen.add(_kind_of_page(url))
                waiting.append(url)
    assert len(seen) >= 5
    assert faults == []


@pytest.mark.parametrize("number", [0, 1])
def test_axe_finds_nothing_on_the_way_into_a_game_or_in_its_pause(site, new_page, number):
    page = new_page(size=(360, 640), reduced_motion="reduce")
    page.goto(site.url)
    faults = _faults(page)
    for selector in (
        f".shelf a >> nth={number}",
        ".choices > a",
        "text=For grown-ups",
        "text=Keep this set-up as a link",
        "[data-next]",
        "[data-pause]",
        "adult-moves summary",
    ):
        page.click(selector)
        page.wait_for_load_state()
        faults += _faults(page)
    assert faults == []
