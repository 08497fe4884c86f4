import io
import json

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.play.pouch import driver

# Places on the pouch, as shares of its width and height.
LEFT, MIDDLE, RIGHT = (0.25, 0.62), (0.5, 0.62), (0.75, 0.62)
TWO_FRAMES = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"

# Where the slack cloth lets the relief through, as shares of the pouch's width and height.
SHOWN = """() => {
  const canvas = document.querySelector("feel-pouch canvas:last-child");
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const shown = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) {
    if (data[(y * width + x) * 4 + 3] < 250) shown.push([(x + 0.5) / width, (y + 0.5) / height]);
  }
  return JSON.stringify(shown);
}"""

# The faders of the first finger's voice, in the order in which they are made, and every buzz.
LISTEN = """
window.buzzes = [];
navigator.vibrate = (pattern) => buzzes.push(pattern.length);
window.faders = [];
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to instanceof GainNode && (this.type === "bandpass" || this.type === "triangle")) {
    faders.push(to.gain);
  }
  return connect.call(this, to);
};
const set = AudioParam.prototype.setTargetAtTime;
AudioParam.prototype.setTargetAtTime = function (value, ...more) {
  this.aim = value;
  return set.call(this, value, ...more);
};
"""
SOUNDS = ("rustle", "rumble", "note", "waver")

# A square of 200 units in the pouch's middle, in place of whatever it holds.
A_SQUARE = """(pouch) => {
  const square = pouch.cloneNode();
  square.dataset.rings = "3000 3000 7000 3000 7000 7000 3000 7000";
  pouch.replaceWith(square);
}"""


class Cloth:
    def __init__(self, begin, query):
        self.page = begin(f"pets=cat&{query}", touch=True, script=LISTEN, painted=True)
        self.touches = self.page.context.new_cdp_session(self.page)
        driver.tap(self.page, "button.place")
        self.box = self.page.locator("feel-pouch").bounding_box()

    def touch(self, *places, how="touchStart"):
        points = [
            {
                "x": self.box["x"] + self.box["width"] * across,
                "y": self.box["y"] + self.box["height"] * down,
            }
            for across, down in places
        ]
        self.touches.send("Input.dispatchTouchEvent", {"type": how, "touchPoints": points})
        self.page.evaluate(TWO_FRAMES)

    def shown(self):
        return json.loads(self.page.evaluate(SHOWN))

    def span(self):
        across = [x for x, _ in self.shown()]
        return min(across), max(across)

    def picture(self):
        """Of the pouch's body. The bunting is above it."""
        top = self.box["height"] / 5
        body = self.box | {"y": self.box["y"] + top, "height": 4 * top}
        return Image.open(io.BytesIO(self.page.screenshot(clip=body))).convert("RGB")


def test_p20_cloth_rises_only_under_the_fingers_and_sinks_again(begin):
    cloth = Cloth(begin, "level=medium&no_prompts=on")
    # Untouched, two pouches look the same to the pixel (P5).
    untouched = cloth.picture()
    driver.tap(cloth.page, "button.is-next")
    assert ImageChops.difference(untouched, cloth.picture()).getbbox() is None

    cloth.touch(LEFT)
    left, right = cloth.span()
    assert (right - left) * cloth.box["width"] == pytest.approx(150, abs=14)
    assert (left + right) / 2 == pytest.approx(LEFT[0], abs=0.02)
    assert all(abs(y - LEFT[1]) < 0.18 for _, y in cloth.shown())

    cloth.touch(LEFT, RIGHT)
    assert cloth.span()[1] > RIGHT[0]
    assert not any(abs(x - MIDDLE[0]) < 0.08 for x, _ in cloth.shown())

    cloth.touch(how="touchEnd")
    cloth.page.wait_for_function(f"() => ({SHOWN})() === '[]'", polling=200)


def test_p17_one_hand_is_one_small_fingertip_and_a_little_one_s_trail_stays(begin):
    cloth = Cloth(begin, "level=little&one_hand=cat")
    cloth.page.locator("feel-pouch").evaluate(A_SQUARE)
    cloth.touch(LEFT, RIGHT)
    left, right = cloth.span()
    assert (right - left) * cloth.box["width"] == pytest.approx(100, abs=14)

    cloth.touch(RIGHT, how="touchMove")
    cloth.touch(how="touchEnd")
    cloth.page.clock.install()
    cloth.page.clock.run_for(2500)
    picture = cloth.picture()
    down = round(picture.height * (MIDDLE[1] - 0.2) / 0.8)
    reds = [
        picture.getpixel((x, down))[0] for x in range(picture.width // 4, picture.width * 3 // 4)
    ]
    # The dark edge, the raised cloth and the light edge. Slack cloth is 126.
    assert min(reds) < 85
    assert sum(155 < red < 190 for red in reds) > 130
    assert max(reds) > 200


def test_p20_every_place_has_its_own_sound_buzz_and_words(begin):
    cloth = Cloth(begin, "level=easy&practise=on")
    page = cloth.page
    page.locator("feel-pouch").evaluate(A_SQUARE)

    def heard_at(x, y, how="touchMove"):
        cloth.touch(((x + 260) / 520, (y + 42 + 236) / 460), how=how)
        levels = page.evaluate("faders.slice(0, 4).map((fader) => fader.aim)")
        sounds = {sound for sound, level in zip(SOUNDS, levels, strict=True) if level}
        return sounds, page.evaluate("buzzes.splice(0)")

    page.evaluate("faders.length = 0")
    assert heard_at(-180, 0, "touchStart") == ({"rustle"}, [])
    assert heard_at(-120, 0) == ({"rustle", "note", "waver"}, [])
    assert heard_at(-100, 0) == ({"note"}, [1])
    assert heard_at(-100, -50) == ({"note"}, [])
    assert heard_at(-100, -100) == ({"note"}, [3])
    assert heard_at(-80, 0) == ({"rumble", "note", "waver"}, [])
    assert heard_at(0, 0) == ({"rumble"}, [])
    assert heard_at(190, 0) == ({"rustle"}, [1]), "a finger that leaps over the edge"
    cloth.touch(how="touchEnd")

    page.focus("feel-pouch")
    told = []
    for _ in range(10):
        page.keyboard.press("ArrowRight")
        told.append(page.text_content("#feel-words"))
    assert list(dict.fromkeys(told)) == [
        "On the figure.",
        "Just inside the edge.",
        "An edge that runs up and down.",
        "Just outside the edge.",
        "Only cloth.",
    ]

    page.get_by_role("button", name="Feel it for me").click()
    expect(page.locator("#feel-words")).to_have_text(
        "It is about as wide as it is tall. Its edges are mostly straight. "
        "Corners that stick out: 4. Corners that go in: 0. Holes: 0."
    )
    assert page.evaluate("buzzes").count(3) >= 4
    assert cloth.span()[0] < 0.01, "in practice, a figure that has been traced shows whole"


def test_help_shows_the_figure_in_the_pouch_that_is_in_the_hand_already(begin):
    page = begin("pets=cat&level=medium")
    driver.tap(page, "button.place")
    page.eval_on_selector("feel-pouch", "pouch => { window.feeling = pouch; }")
    assert page.evaluate(SHOWN) == "[]"
    driver.occasion(page, "help")
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("feeling.isConnected")
    assert page.evaluate(SHOWN) != "[]"
