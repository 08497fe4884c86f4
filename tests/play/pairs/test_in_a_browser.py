"""Two children share one device. Two devices play in tests/test_three_lessons.py."""

import json

import pytest
from playwright.sync_api import expect

from tests.games.town.pairs.casts import faces
from tests.play.pairs import driver
from tests.play.town.conftest import LISTEN
from tests.support.axe import axe_faults

_FRAME = "Est-ce qu’il a …?"


@pytest.fixture
def open_set_up(site, new_page, tmp_path):
    file = tmp_path / "faces.json"
    file.write_text(faces(32, riddle={"frame": _FRAME}).model_dump_json(), "utf-8")
    slug = json.loads(site.run("importpack", file, "--publish", "--json").stdout)["slug"]

    def set_up(page):
        page.add_init_script(LISTEN)
        page.goto(f"{site.url}/p/{slug}/")
        page.get_by_role("link", name="In pairs").click()
        return page

    return set_up


def test_one_device_shows_the_card_only_after_the_look_away(open_set_up, new_page):
    page = open_set_up(new_page(reduced_motion="reduce"))
    page.get_by_role("button", name="Start").click()
    driver.expect_phase("away", page)
    secret = driver.look_at_the_card(page)
    expect(page.locator(".secret")).to_have_count(0)
    expect(page.locator(".caption.now")).to_have_text(_FRAME)
    assert axe_faults(page) == []
    page.locator(".idea").first.click()
    page.wait_for_function("() => spoken.some((it) => /^(Does|Is) your owner/.test(it))")

    driver.tap(page, "#look")
    expect(page.locator(".secret")).to_have_count(0)
    driver.tap(page, "#show")
    expect(page.locator(".secret")).to_have_attribute("data-secret", secret)
    assert axe_faults(page) == []
    spoken = " ".join(page.evaluate("spoken"))
    assert "Cat, cover your eyes and look away!" in spoken
    assert secret.title() not in spoken

    page.reload()
    driver.expect_phase("away", page)
