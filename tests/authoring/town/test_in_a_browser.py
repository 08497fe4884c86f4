import pytest
from playwright.sync_api import expect

from tests.authoring.pages import new_pack, open_part, publish
from tests.authoring.town.driver import follow, pin_key, press, rename_house, write_and_pin_riddle
from tests.support.axe import axe_faults


@pytest.fixture
def page(studio_page):
    new_pack(studio_page, starter="town")
    return studio_page


def test_she_renames_a_house_pins_a_key_and_a_riddle_and_publishes(page):
    rename_house(page, "the boot", "Gran’s boot")
    pin_key(page, "Gran’s boot", "Bo")
    expect(page.locator(".preview .hands")).to_contain_text("Bo")

    owner = write_and_pin_riddle(page, "Your owner can whistle.", ["Dev", "Ivo", "Juno"])

    page.reload()
    assert owner == "Dev"
    expect(page.locator(".step").first).to_contain_text("Your owner can whistle.")
    expect(page.locator(".story-end")).to_contain_text("Only Dev is left.")
    assert "/p/" in publish(page)


def test_a_house_is_cut_off_and_the_problem_mends_it(page):
    open_part(page, "Houses")
    follow(page, "the snail")
    press(page, "Delete the path to crossroad 5")
    open_part(page, "Rules")
    problem = page.locator(".problem", has_text="No pet can get to the snail.")
    problem.get_by_role("link", name="Show me").click()
    expect(page.locator("[data-marked]")).to_contain_text("Paths lead to")
    page.get_by_label("Add a path").select_option(label="crossroad 5")

    expect(page.locator(".no-problems")).to_be_visible()


def test_every_page_fits_a_phone_and_passes_an_accessibility_check(page):
    write_and_pin_riddle(page, "Your owner can whistle.", ["Dev", "Ivo"])
    page.set_viewport_size({"width": 360, "height": 640})
    home = page.get_attribute("pack-studio", "data-home")
    heights = page.locator(".parts span:text-matches('^(Questions|Hints)$')").evaluate_all(
        "(words) => words.map((word) => word.offsetHeight)"
    )
    assert heights[0] == heights[1], "A part's name is broken in two."

    for path in (
        "children/?open=bo",
        "children/?view=traits&open=hat",
        "houses/?open=boot",
        "keys/?view=toys&open=kite",
        "keys/?view=homes",
        "hints/?open=hat-is-none",
        "questions/",
        "questions/?view=paste",
        "rules/",
    ):
        page.goto(page.evaluate("location.origin") + home + path)

        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
        assert axe_faults(page, "main, .preview") == []
