"""The riddle on every size of screen, by keyboard, by one switch and on two devices."""

import json

import pytest
from playwright.sync_api import expect

from games.town.riddle_game import moves
from tests.games.town.riddle_game.casts import numbers
from tests.play.pairs.driver import join_second_device
from tests.play.riddle.driver import Solvers, publish, start
from tests.play.test_one_switch import _STEP_MS, _move_when_on
from tests.support.axe import axe_faults

PHONES, LARGE = [(360, 640), (640, 360)], [(820, 1180), (1024, 768), (1920, 1080)]
# On a phone a large wall scrolls. A larger screen shows all of a chart, in cells that may be lower.
FAULTS = """(isPhone) => {
  const faults = [], page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  for (const target of document.querySelectorAll("button, a")) {
    if (!target.checkVisibility({visibilityProperty: true})) continue;
    if (isPhone && target.closest(".wall, .heard")) target.scrollIntoView({block: "nearest"});
    const box = target.getBoundingClientRect();
    const name = target.getAttribute("aria-label") || target.textContent.trim();
    const least = target.closest(".chart") && !isPhone ? 48 : 55;
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (Math.min(box.width, box.height) < least) faults.push(`${name} is small`);
    if (!target.contains(hit)) faults.push(`${name} is covered or off the screen`);
  }
  return faults;
}"""
STEPS = {
    "start": lambda sight: True,
    "turning": lambda sight: len(sight.hints) == 3,
    "naming": lambda sight: sight.is_naming,
    "end": lambda sight: sight.owner,
}


def _begin(site, page, address, **choices):
    page.goto(address if "://" in address else f"{site.url}/p/{address}/")
    start(page, **choices)
    return Solvers(page, site.data_dir)


@pytest.mark.parametrize(
    ("slug", "source"), [("cake-mystery", "ask"), ("the-hundred-chart", "hear")]
)
def test_no_target_is_small_covered_or_off_the_screen(site, new_page, slug, source):
    page, faults = new_page(reduced_motion="reduce"), []
    solvers = _begin(site, page, slug, source=source)
    solvers.deal("layout")
    for step, is_reached in STEPS.items():
        solvers.skip_until(is_reached)
        for size in PHONES + LARGE:
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.evaluate("new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))")
            faults += [f"{step} at {size}: {f}" for f in page.evaluate(FAULTS, size in PHONES)]
        if step in ("start", "end"):
            faults += axe_faults(page)
    assert not faults, "\n".join(faults)


def test_a_chart_keeps_its_columns_wherever_it_begins_and_arrow_keys_turn_a_card(site, new_page):
    page = new_page(reduced_motion="reduce")
    solvers = _begin(site, page, publish(site, numbers(15, 44)))
    solvers.deal_until(lambda state: solvers.town.child[state.owner].name == "44")
    fifteen, below = (page.get_by_role("button", name=n, exact=True) for n in ("15", "25"))
    assert fifteen.bounding_box()["x"] == below.bounding_box()["x"]
    assert page.get_by_role("button", name="21").bounding_box()["x"] < below.bounding_box()["x"]

    solvers.skip_until(lambda sight: sight.to_turn)
    wanted = solvers.sight.to_turn[-1]
    number = int(solvers.town.child[wanted].name)
    fifteen.focus()
    page.keyboard.press("ArrowDown")
    expect(below).to_be_focused()
    page.keyboard.press("Home")
    for key in ["ArrowRight"] * ((number - 1) % 10) + ["ArrowDown"] * ((number - 21) // 10):
        page.keyboard.press(key)
    page.keyboard.press("Enter")
    expect(page.locator(".wall-card.turned")).to_have_text([str(number)])
    expect(solvers.card(wanted)).to_be_focused()

    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator("body.wall-folded")).to_be_attached()
    thirty = page.locator("[data-card]", has_text="30").bounding_box()
    assert thirty["x"] == page.locator("[data-card]", has_text="35").bounding_box()["x"]
    zeros = page.locator(".wall-line[data-digit='0']")
    assert zeros.bounding_box()["x"] == thirty["x"]
    turned_by_it = json.loads(zeros.get_attribute("data-move"))["children"]
    assert {solvers.town.child[each].name for each in turned_by_it} | {str(number)} == {
        *("20", "30", "40", str(number))
    }


def test_little_ones_win_with_one_switch(site, new_page):
    page = new_page(reduced_motion="reduce")
    solvers = _begin(site, page, "cake-mystery", level="little", source="hear")
    page.add_init_script(f"localStorage.setItem('pouchtown:switch', {_STEP_MS})")
    page.clock.install()
    solvers.deal("switch")
    while not solvers.sight.owner:
        _move_when_on(page, "[data-next]")
    expect(page.locator(".ending.won")).to_be_visible()


def test_two_devices_turn_the_cards_of_one_wall(site, new_page):
    first, second = new_page(reduced_motion="reduce"), new_page(reduced_motion="reduce")
    first.goto(f"{site.url}/p/the-hundred-chart/")
    first.get_by_role("link", name="Play", exact=True).click()
    first.check("[name=pets][value=dog]")
    join_second_device(first, second)
    dog, cat = Solvers(first, site.data_dir), Solvers(second, site.data_dir)
    expect(second.locator("#next")).to_be_hidden()
    dog.tap(dog.target(moves.Next()))
    expect(second.locator(".told")).to_have_count(1)
    cat.tap(cat.card(card := cat.sight.to_turn[0]))
    expect(first.locator(".wall-card.turned")).to_have_attribute("data-card", card)
