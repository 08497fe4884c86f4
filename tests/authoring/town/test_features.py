import json

import pytest
from playwright.sync_api import expect

from media.town.houses import building_of
from tests.authoring.pages import draw, new_pack, open_part, settled
from tests.authoring.town.driver import follow
from tests.authoring.town.editing import codes, edit, load, refusal, starter
from tests.support.axe import axe_faults

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

PHOTO = "a" * 64 + ".jpg"
SQUARE = {"outer": [[0, 0], [40, 0], [40, 20], [0, 20]], "holes": []}
STAR = {"figure": "boot", "shape": "star", "box": json.dumps([0, 0, 60, 60])}


def test_a_drawn_house_gives_up_its_hidden_feature_and_keeps_its_name(town_tab):
    load(town_tab, starter({"houses/cake/outline": SQUARE}))
    after, notice = edit(town_tab, "set_feature", house="boot", value="cake")
    assert (after.house["cake"].name, notice) == ("the cake", "")
    after, _ = edit(town_tab, "wipe", figure="cake")
    assert "same_feature" not in codes(after)


def test_the_last_look_that_she_chose_is_the_one_that_shows(town_tab):
    load(town_tab, starter({"houses/boot/photo": PHOTO}))
    after, notice = edit(town_tab, "stamp", **STAR)
    assert (len(after.house["boot"].outline.outer), after.house["boot"].photo) == (10, None)
    assert "photo" in notice
    after, notice = edit(town_tab, "set_feature", house="boot", value="boot")
    assert after.house["boot"].outline is None
    assert "drawing" in notice


def test_a_drawing_can_be_turned(town_tab):
    load(town_tab, starter({"houses/boot/outline": SQUARE}))
    after, _ = edit(town_tab, "turn_figure", figure="boot", way="turn")
    assert after.house["boot"].outline.box[2:] == (20, 40)


def test_what_cannot_be_done_is_refused_in_words(town_tab):
    assert "choices" in refusal(town_tab, "set_feature", house="boot", value="palace")
    assert "deleted" in refusal(town_tab, "stamp", **STAR | {"figure": "gone"})
    assert "draw it again" in refusal(town_tab, "draw", figure="boot", strokes="[[1]]")


def test_she_draws_a_house_and_sees_it_on_the_map(studio_page):
    page = studio_page
    new_pack(page, starter="town")
    open_part(page, "Houses")
    follow(page, "the boot")
    page.get_by_role("radio", name="Draw it").check()

    draw(page, [(20, 80), (20, 45), (50, 15), (80, 45), (80, 80), (22, 80)])
    settled(page)

    shape = page.locator(".own-house [paint-order]").first.get_attribute("d")
    expect(page.locator(f'.house [paint-order][d="{shape}"]').first).to_be_attached()
    expect(page.locator(".own-house")).to_contain_text("It is still called “the boot”.")
    assert axe_faults(page, ".house-look") == []


def test_a_drawn_house_takes_the_colour_that_she_chooses(town_tab):
    load(town_tab, starter({"houses/boot/outline": SQUARE}))
    for colour, fill in (("yellow", "#FFCB33"), ("pink", "#F8A5C2")):
        after, _ = edit(town_tab, "paint_house", house="boot", value=colour)
        assert building_of(after.house["boot"]).wall_fill == fill
    assert "choices" in refusal(town_tab, "paint_house", house="boot", value="plaid")
