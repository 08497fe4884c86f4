"""Lost Pets in a real browser."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from games.town import moves
from media.town.words import hint_text
from tests.play.town.driver import SETTLE_MS

SPEAK_FOR_EVER = """() => {
  Object.defineProperty(speechSynthesis, "speaking", {value: true});
  speechSynthesis.speak = (line) => line.onstart?.();
}"""


def _spoken(page):
    expect(page.locator("body.speaking")).to_have_count(0)
    return page.evaluate("spoken.splice(0)")


def _table(page):
    return page.locator(".table").evaluate(
        "table => [table.dataset.revision, [...table.querySelectorAll('[data-move]')]"
        ".map(each => each.dataset.move)]"
    )


def test_an_ordinary_turn_takes_three_taps(begin):
    players = begin()
    page = players.page

    def unasked_in_reach(sight):
        return [
            h for c, h in sight.standing.items() if h in sight.lit_houses and c not in sight.asked
        ]

    # An ordinary turn: the die shows a number, and there is a child to visit.
    before, _ = players.skip_to_move(lambda was, now: was.phase == "roll" and unasked_in_reach(now))
    players.tap(page.get_by_role("button", name="Roll the die"))
    house = unasked_in_reach(players.sight)[0]
    players.tap(page.get_by_role("button", name=players.town.house[house].name, exact=True))
    players.tap(page.locator(".actions .tap-me"))

    assert (players.taps, players.sight.turns) == (3, before.turns + 1)
    expect(page.get_by_role("button", name="Roll the die")).to_be_visible()


def test_a_little_one_wins_on_a_phone_by_tapping_only_what_is_pointed_at(begin):
    players = begin(size=(360, 560), level="little", pets=["frog"])
    page = players.page
    while not page.locator(".ending").count():
        assert players.taps < 120
        expect(page.locator("[data-next]:visible")).to_have_count(1)
        expect(page.locator(".glove:visible, .pointing:visible")).to_have_count(1)
        players.tap(page.locator("[data-next]:visible"))

    expect(page.locator(".ending.won")).to_contain_text("You have found your owner")
    assert [code for code, _words in players.heard].count("hint") == 2


def test_a_game_can_be_played_by_keyboard_alone(begin):
    page = begin(level="little", pets=["cat"]).page
    hosts = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    page.reload()
    while not page.evaluate("document.activeElement.id === 'die'"):
        page.keyboard.press("Tab")
    for _ in range(120):
        with page.expect_response("**/move/"):
            page.keyboard.press("Enter")
        page.wait_for_selector("game-table:not([aria-busy])", state="attached")
        if page.locator(".ending").count():
            break
    expect(page.get_by_role("button", name="Play again")).to_be_focused()
    assert hosts == {urlsplit(page.url).netloc}


def test_the_hand_teaches_the_first_game_and_later_comes_when_it_is_needed(begin):
    players = begin(level="hard", clock="none")
    page, hand = players.page, players.page.locator(".glove:visible, .pointing:visible")
    players.skip_until(lambda sight: sight.phase == "turn")
    expect(hand).to_have_count(1)

    players.skip_until(lambda sight: sight.ending)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator("#die")).to_be_visible()
    expect(hand).to_have_count(0)
    _spoken(page)
    page.get_by_role("button", name="Pause").click()
    page.get_by_text("For grown-ups").click()
    page.get_by_role("button", name="Help").click()
    expect(hand).to_have_count(1)
    assert _spoken(page) == ["Dog, roll the die!"]

    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Skip this turn").click()
    expect(page.locator(".who .up")).to_have_accessible_name("Whose turn it is: Cat")
    expect(hand).to_have_count(0)


def test_a_hint_can_be_heard_again_in_the_game_and_at_its_end(begin):
    players = begin(level="easy", clock="none")
    page = players.page
    sight = players.skip_until(lambda sight: len(sight.hints) == 2 and sight.phase == "walk")
    first = hint_text(players.town, players.town.hint[sight.hints[0].hint])
    page.click(".stack > summary")
    _spoken(page)
    page.get_by_role("button", name=first).click()
    assert _spoken(page) == [first]

    sight = players.skip_until(lambda sight: sight.ending)
    _spoken(page)
    # The radio stays on this hint, as a slow voice would.
    page.evaluate(SPEAK_FOR_EVER)
    page.get_by_role("button", name=first).click()
    later = sum(len(each.rules_out) for each in sight.hints[1:])
    expect(page.locator(".suspects .face-up")).to_have_count(later)


def test_a_reload_and_a_restarted_server_lose_nothing(begin, site):
    players = begin(level="easy", clock="none")
    page = players.page
    players.skip_until(lambda sight: sight.turns >= 3 and sight.phase == "walk")
    before, room = _table(page), page.url
    playing = sorted(page.get_attribute("game-table", "data-pets").split())

    site.restart()
    page.reload()
    assert _table(page) == before

    page.goto(f"{site.url}/p/lost-pets-in-pouchtown/")
    shown = page.locator("carry-on [data-pet]:visible").evaluate_all(
        "(pets) => pets.map((pet) => pet.dataset.pet)"
    )
    assert playing
    assert sorted(shown) == playing
    page.get_by_role("link", name="Carry on where we stopped").click()
    assert (page.url, _table(page)) == (room, before)


def test_a_tap_waits_for_the_network_and_then_counts_once(begin):
    page = begin(level="little").page
    page.context.set_offline(True)
    page.click("#die")
    expect(page.locator(".cut-off")).to_be_visible()
    page.click("#die")
    page.context.set_offline(False)

    expect(page.locator(".cut-off")).to_be_hidden()
    expect(page.locator("[data-phase=walk]")).to_be_attached()
    assert _table(page)[0] == "1"


def test_a_double_tap_takes_one_step(begin):
    players = begin(level="little")
    page = players.page
    players.make(moves.Roll())
    # The second tap comes as soon as the table has changed, and lands on something that moves.
    page.evaluate("""() => {
      const tap = () =>
        new MouseEvent("click", {bubbles: true, detail: 1, clientX: 200, clientY: 200});
      // A finger's tap bears the time at which it landed, however long the page then takes.
      let second;
      const swap = htmx.swap;
      htmx.swap = (...all) => { second = tap(); return swap(...all); };
      const tapAgain = () => document.querySelector("#act-wait").dispatchEvent(second);
      document.addEventListener("table-changed", tapAgain, {once: true});
      document.querySelector(".wide .spot[role=button]").dispatchEvent(tap());
    }""")
    expect(page.locator(".close-up")).to_be_visible()
    page.wait_for_timeout(SETTLE_MS)
    assert (players.sight.phase, players.sight.turns) == ("act", 0)


def test_the_radio_speaks_repeats_and_can_be_muted(begin):
    players = begin(level="little", pets=["pig"])
    page = players.page
    assert _spoken(page)[-1] == "Pig, roll the die!"

    players.skip_until(lambda sight: len(sight.homes) > 1)
    _spoken(page)
    revision = _table(page)[0]
    page.get_by_role("button", name="Say it again").click()
    assert _spoken(page)[0].startswith("I live in the ")
    assert _table(page)[0] == revision

    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Sound off").click()
    page.reload()
    page.get_by_role("button", name="Carry on").click()
    page.get_by_role("button", name="Say it again").click()
    expect(page.locator(".caption.now")).to_contain_text("I live in")
    assert page.evaluate("spoken") == []


def test_a_refused_action_says_why_and_costs_nothing(begin):
    players = begin(clock="none")
    sight = players.skip_until(
        lambda sight: sight.phase == "act" and sight.picked not in sight.asked
    )
    players.tap(players.page.locator("#act-door.refused"))

    expect(players.page.locator(".caption.now")).to_have_text("First ask me where I live.")
    assert players.sight == sight


def test_a_child_is_taken_along_and_left_part_way(begin):
    players = begin(size=(360, 640), level="easy", clock="none")
    sight = players.skip_until(lambda sight: sight.phase == "walk" and sight.companions)
    child = sight.companions[0]
    stood = sight.standing[child]
    players.make(moves.Take(child))
    goal = next(house for house in players.sight.lit_houses if house != stood)
    players.make(moves.Go(goal))
    assert players.sight.standing[child] == goal

    players.make(moves.Leave(stood))
    assert (players.sight.standing[child], players.sight.here) == (stood, goal)


def test_a_double_tap_leaves_a_pet_chosen_and_the_toolbox_open(site, new_page):
    page = new_page(size=(360, 640))
    page.goto(f"{site.url}/p/lost-pets-in-pouchtown/")
    page.get_by_role("link", name="Play", exact=True).click()
    page.dblclick("[name=pets][value=duck]")
    expect(page.locator("[name=pets][value=duck]")).to_be_checked()

    page.get_by_role("button", name="Start").click()
    page.dblclick(".toolbox summary")
    panel = page.locator(".toolbox .panel")
    expect(panel).to_be_visible()
    box = panel.bounding_box()
    page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(panel).to_be_hidden()
