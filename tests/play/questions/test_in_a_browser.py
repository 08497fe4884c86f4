"""A child who can't read earns a hint by finger, by keyboard and with one switch."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.games.town.asking.packs import SPIDER
from tests.play.test_one_switch import _STEP_MS, _move_when_on
from tests.play.town.conftest import LISTEN
from tests.support.axe import axe_faults


def setup_of(site, page, town, folder):
    (file := folder / "pack.json").write_text(town.model_dump_json())
    slug = json.loads(site.run("importpack", file, "--publish", "--json").stdout)["slug"]
    return site.url + re.search(r"/v/[\w-]+/", page.request.get(f"{site.url}/p/{slug}/").text())[0]


@pytest.fixture
def page(new_page):
    page = new_page(size=(360, 640), reduced_motion="reduce")
    page.add_init_script(LISTEN)
    return page


def _answer(page, text):
    return page.get_by_role("button", name=text, exact=True)


def test_a_question_is_read_out_and_answered_by_keyboard_and_one_switch(site, page, tmp_path):
    page.goto(setup_of(site, page, SPIDER, tmp_path) + "riddle/")
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_url("**/play/*/")
    page.locator("#next").press("Enter")
    page.wait_for_function("() => ['eight', 'six', 'ten'].every((w) => spoken.includes(w))")
    assert "How many legs has a spider?" in page.evaluate("spoken.splice(0)")
    page.get_by_role("button", name="Hear “ten”").click()
    page.wait_for_function("() => spoken.join() === 'ten'")

    _answer(page, "six").press("Enter")
    expect(_answer(page, "six")).to_be_disabled()
    page.wait_for_function("() => spoken.includes('Not quite. Try another one!')")
    expect(page.locator(".quiz-answer:focus")).to_be_enabled()
    assert axe_faults(page) == []
    for button in page.locator(".quiz button:enabled").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 56
        assert box["x"] + box["width"] <= 360
        assert box["y"] + box["height"] <= 640

    page.add_init_script(f"localStorage.setItem('pouchtown:switch', {_STEP_MS})")
    page.clock.install()
    page.reload()
    _move_when_on(page, f"[data-move='{_answer(page, 'eight').get_attribute('data-move')}']")
    expect(page.locator(".wall-table")).to_have_attribute("data-phase", "turn")
