"""A race on four devices, three of them in trouble."""

from playwright.sync_api import expect

from tests.play.live.shared import block_stream, shared_room
from tests.play.pouch.racing import catch_up, lane, place_of, press, take, wait_for_go

_PETS = ["cat", "dog", "pig", "frog"]
_TABLE = 'table => table.outerHTML.replace(/ data-(mine|unsaid)=""/g, "")'
_WATCH_THE_LIGHTS = """window.lights = [];
new MutationObserver((changes) => {
  for (const { target } of changes) if (target.dataset.light) lights.push(target.dataset.light);
}).observe(document, { subtree: true, attributeFilter: ["data-light"] });"""


def test_four_devices_end_a_race_with_the_same_table_though_offline_reloaded_or_blocked(
    site, new_page
):
    room = shared_room(site, "pouch", pets=_PETS, level="little", race="on", pouches=5, rounds=2)
    pages = [new_page(size=(640, 360), reduced_motion="reduce") for _ in _PETS]
    calm, reloading, offline, blocked = pages
    block_stream(blocked)
    calm.add_init_script(_WATCH_THE_LIGHTS)
    for page, path in zip(pages, room.paths, strict=True):
        page.goto(site.url + path)

    def join_hands():
        for seat, page in enumerate(pages):
            expect(calm.locator(".team > .is-ready")).to_have_count(seat)
            press(page, seat, ".join")
        for page in pages:
            wait_for_go(page)

    join_hands()
    assert calm.evaluate("lights.at(-1)") == "go"
    assert set(calm.evaluate("lights")) > {"go"}

    take(calm, 0, place_of(room, right=False))
    calm.eval_on_selector("feel-pouch", "pouch => { window.feeling = pouch; }")
    take(offline, 2, place_of(room, right=True))
    take(reloading, 1, place_of(room, right=False))
    for page, others in ((calm, 2), (blocked, 3)):
        expect(page.locator(".is-taken:visible")).to_have_count(others)
    assert calm.evaluate("feeling.isConnected")
    assert [page.locator("[data-rings]").count() for page in pages] == [1, 1, 1, 0]

    # The right call is stuck on its way, and a wrong one is quicker.
    offline.context.set_offline(True)
    press(offline, 2, ".open")
    expect(offline.locator(".cut-off")).to_be_visible()
    reloading.reload()
    press(reloading, 1, ".open")
    expect(calm.locator(".laid.is-wrong")).to_be_visible()
    offline.context.set_offline(False)
    expect(lane(offline, 2).locator(".too-late")).to_be_visible()
    expect(lane(calm, 0).locator(".too-late")).to_be_hidden()
    assert [player.out for player in room.state.players] == [False, True, False, False]

    press(reloading, 1, ".go-on")
    # Between two polls, the blocked device may still show the race before the wrong call.
    expect(calm.locator(".laid.is-wrong")).to_be_hidden()
    catch_up(room, blocked)
    wait_for_go(blocked)
    expect(reloading.locator("button.place:visible")).to_have_count(0)
    take(blocked, 3, place_of(room, right=True))
    press(blocked, 3, ".open")
    press(blocked, 3, ".go-on")

    expect(calm.locator(".scene")).to_have_attribute("data-phase", "joining")
    join_hands()
    take(offline, 2, place_of(room, right=True))
    press(offline, 2, ".open")
    press(offline, 2, ".go-on")

    expect(offline.locator(".winner")).to_have_count(2)
    catch_up(room, *pages)
    first, *others = (page.locator(".table").evaluate(_TABLE) for page in pages)
    assert others == [first] * 3
    assert [len(player.row) for player in room.state.players] == [0, 0, 1, 1]
