"""Three children race on one touch screen, with several fingers on it at once."""

from playwright.sync_api import expect

from tests.play.pouch.fingers import Fingers
from tests.play.pouch.racing import lane, wait_for_go


def test_fingers_feel_and_tap_at_the_same_time_and_each_counts_for_its_own_pet(begin):
    page = begin("level=easy&race=on&pets=cat&pets=dog&pets=pig", size=(800, 600), touch=True)
    cat, dog, pig = (lane(page, seat) for seat in range(3))
    fingers = Fingers(page)

    def pouch(racer, number):
        return racer.locator(f"button.place:nth-child({number})")

    def holding():
        racers = page.locator(".team > .racer")
        return racers.evaluate_all("all => all.map((each) => each.dataset.holds)")

    fingers.tap(cat=cat.locator(".join"), dog=dog.locator(".join"), pig=pig.locator(".join"))
    wait_for_go(page)
    fingers.tap(cat=pouch(cat, 1))
    expect(cat.locator("feel-pouch")).to_be_visible()
    # The same spot now puts the pouch back.
    fingers.tap_again_at_once("cat")

    fingers.put(cat=cat.locator("feel-pouch"))
    cat.locator("feel-pouch").evaluate("pouch => { window.feeling = pouch; }")
    fingers.tap(dog=pouch(dog, 2), pig=pouch(pig, 2))
    expect(page.locator(".caption")).to_contain_text("Someone has that pouch")
    assert holding() in (["0", "1", None], ["0", None, "1"])
    # These fingers stay down, and hold up nobody.
    fingers.put(dog=pouch(dog, 4), pig=pouch(pig, 5))
    expect(page.locator('[data-holds="3"], [data-holds="4"]')).to_have_count(2)
    assert holding() == ["0", "3", "4"]

    fingers.lift("dog", "pig")
    fingers.put(dog=dog.locator("feel-pouch"))
    for across in (-40, -40, 80, 70):
        fingers.slide(across, "cat", "dog")
    expect(page.locator("feel-pouch[data-felt]")).to_have_count(2)
    assert page.evaluate("feeling.isConnected && feeling.hasAttribute('data-felt')")
    expect(cat.locator(".fingertip").first).to_have_css("opacity", "1")

    fingers.tap(pig=pig.locator(".open .disc"))
    expect(pig.locator(".go-on")).to_be_visible()

    page.set_viewport_size({"width": 700, "height": 600})
    expect(page.locator(".laid")).to_be_hidden()
    page.locator(".too-small").get_by_role("button", name="More devices").press("Enter")
    expect(page.locator("room-invitation dialog")).to_be_visible()
