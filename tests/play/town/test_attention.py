"""What a child's eye is led to, and when."""

from playwright.sync_api import expect

from tests.support.intercepting import intercept

DRAWINGS = "all => all.map((each) => each.getAttribute('href'))"


def test_an_answer_is_shown_large_and_the_hand_waits_for_the_hint_even_when_muted(begin):
    players = begin(level="little")
    page = players.page
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Sound off").click()
    page.get_by_role("button", name="Carry on").click()
    page.wait_for_selector("game-table:not([aria-busy]) .town-table:not([data-paused]) #die")
    page.clock.install(time=0)
    page.clock.pause_at(1000)

    def shown_with(code):
        _, move = players.skip_to_move(lambda _, now: code in [m.code for m in now.just_said])
        players.make(move)
        page.wait_for_selector(f".news-first [data-fresh][data-code={code}]", state="attached")
        return page.locator("town-stage > .large use").evaluate_all(DRAWINGS)

    home = shown_with("lives_at")
    child = players.sight.picked
    assert home == [f"#house-{players.sight.homes[child]}", f"#waving-{child}"]
    assert f"#waving-{child}" in shown_with("gives_key")

    shown_with("hint")
    hand = page.locator("#die .glove")
    page.clock.run_for(3500)
    expect(page.locator(".caption.now")).to_have_attribute("data-code", "hint")
    expect(hand).to_have_css("opacity", "0")
    page.clock.run_for(8000)
    expect(hand).to_have_css("opacity", "1")


def test_a_game_opens_on_the_die_and_a_failing_server_is_owned_up_to(begin, page_faults):
    page = begin(level="little").page
    die = page.locator("#die")
    expect(die).to_be_focused()
    expect(die).to_have_css("outline-style", "none")

    intercept(page, "**/move/", lambda route: route.fulfill(status=500))
    page.keyboard.press("Enter")
    expect(die).to_have_css("outline-style", "solid")
    expect(page.get_by_role("link", name="Load the game again")).to_be_visible()
    expect(page.locator(".cut-off")).to_be_hidden()
    expect(page.locator("game-table")).not_to_have_attribute("aria-busy", "true")
    assert len(page_faults) == 4
    page_faults.clear()

    # A proxy whose server is starting again is waited for, like the network.
    page.unroute("**/move/")
    intercept(page, "**/move/", lambda route: route.fulfill(status=502))
    page.keyboard.press("Enter")
    expect(page.locator(".cut-off")).to_be_visible()
    page.unroute("**/move/")
    expect(page.locator("[data-phase=walk]")).to_be_attached()
    page_faults.clear()
    expect(page.locator(".failed")).to_be_hidden()


def test_the_first_tap_counts_though_the_scripts_come_late(begin):
    page = begin(level="little").page
    held = []
    page.route("**/pause-menu.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    page.wait_for_selector("[data-pause]", state="attached")
    page.evaluate("requestAnimationFrame(() => document.querySelector('[data-pause]').click())")
    page.wait_for_timeout(300)
    held[0].continue_()
    expect(page.get_by_role("button", name="Carry on")).to_be_visible()
