"""A race in which the card is only said. Nobody may be left with neither word nor picture."""

from playwright.sync_api import expect

from tests.play.live.shared import shared_room
from tests.play.pouch.racing import press, wait_for_go
from tests.play.town.conftest import LISTEN


def test_a_device_that_cannot_say_the_word_shows_the_picture(site, new_page):
    room = shared_room(site, "pouch", pets=["cat", "dog"], level="little", race="on", cue="word")
    speaking, voiceless = pages = [new_page((640, 360), reduced_motion="reduce") for _ in range(2)]
    speaking.add_init_script(LISTEN)
    voiceless.add_init_script(LISTEN.replace("en-GB", "fr-FR"))
    for seat, page in enumerate(pages):
        page.goto(site.url + room.paths[seat])
        press(page, seat, ".join")
    wait_for_go(speaking)

    picture = ".top-card .figure-shape"
    expect(voiceless.locator(picture)).to_be_visible()
    expect(speaking.locator(picture)).to_be_hidden()
    # On a whiteboard the card is out of reach, and the radio is not.
    speaking.evaluate("spoken.length = 0")
    speaking.press("#radio", "Enter")
    word = room.content.figure[room.state.card].name
    speaking.wait_for_function("word => spoken.includes(word)", arg=word)

    speaking.click(".pause")
    speaking.get_by_role("button", name="Sound off").click()
    expect(speaking.locator(picture)).to_be_visible()

    speaking.get_by_role("link", name="Home").click()
    speaking.locator(".blurb .choices > a").click()
    speaking.check("[name=pets][value=pig]")
    assert speaking.evaluate("spoken") == [], "the set-up talks on a muted device"
