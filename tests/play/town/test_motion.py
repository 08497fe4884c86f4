"""Moves are acted out, and nothing waits for that."""

from playwright.sync_api import expect

from games.town import moves

# Holds each move's motion at its start, so that a slow machine sees what a quick one does.
HOLD = """() => window.addEventListener("table-changed", () => {
  for (const each of document.getAnimations()) each.pause();
})"""
ACTING = "document.getAnimations().filter((each) => each.constructor === Animation).length"
WHERE_THE_PET_WALKS = """() => {
  const pet = document.querySelector(".walk .is-up");
  const [walk] = pet.getAnimations();
  const trails = [...document.querySelectorAll("[id^=wide-trail-]")];
  trails[0].closest("[hidden]").hidden = false;
  for (const trail of trails) trail.setAttribute("stroke-width", 24);
  return [0.3, 0.5, 0.7, 0.9].map((share) => {
    walk.currentTime = share * walk.effect.getTiming().duration;
    const {e: x, f: y} = new DOMMatrix(getComputedStyle(pet).transform);
    return [Math.round(x), Math.round(y), trails.some((each) => each.isPointInStroke({x, y}))];
  });
}"""


def _gives_a_key(_before, after):
    return any(each.code == "gives_key" for each in after.just_said)


def test_a_pet_walks_on_the_paths_and_a_key_flies_on_through_the_next_move(begin):
    players = begin(level="little", motion="no-preference")
    page = players.page
    _, go = players.skip_to_move(lambda was, now: was.phase == "walk" and len(now.route) > 2)
    page.evaluate(HOLD)
    players.make(go)
    places = page.evaluate(WHERE_THE_PET_WALKS)
    assert len({(x, y) for x, y, _ in places}) == 4
    assert all(is_on_a_path for *_, is_on_a_path in places)

    turns = players.sight.turns
    players.make(moves.Pass())
    assert players.sight.turns == turns + 1
    expect(page.locator(".map.walk")).to_have_count(0)

    _, give = players.skip_to_move(_gives_a_key)
    page.evaluate(HOLD)
    players.make(give)
    players.make(moves.Roll())
    expect(page.locator("town-stage > [data-prop=key]")).to_have_count(1)

    expect(page.locator("[id='things/radio']")).to_be_attached()
    players.make(players.next_move())
    radio = page.locator(".table .radio use")
    expect(radio).to_have_attribute("href", "#things/radio")
    assert radio.evaluate("use => use.getBBox().width") > 100


def test_nothing_is_acted_out_after_a_reload_or_for_those_who_want_no_motion(begin):
    players = begin(level="little")
    page = players.page
    _, give = players.skip_to_move(_gives_a_key)
    players.make(give)
    assert page.evaluate("document.getAnimations().length") == 0

    page.emulate_media(reduced_motion="no-preference")
    page.reload()
    assert page.evaluate(ACTING) == 0
    page.evaluate(HOLD)
    players.make(moves.Roll())
    assert page.evaluate(ACTING) > 0

    page.get_by_role("button", name="Pause").click()
    expect(page.locator("main .radio > .art")).to_have_css("animation-play-state", "paused")
    page.get_by_role("button", name="Carry on").click()
    expect(page.locator("main .radio > .art")).to_have_css("animation-play-state", "running")
