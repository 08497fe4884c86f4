import json

import pytest
from playwright.sync_api import expect

from tests.play.pouch import driver

# Places on the pouch, as shares of its width and height.
LEFT, MIDDLE, RIGHT = (0.25, 0.62), (0.5, 0.62), (0.75, 0.62)

# The canvas's pixels that show anything, as [across, down, red], once it has drawn again.
SHOWN = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const canvas = document.querySelector("feel-pouch canvas");
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const shown = [];
  for (let y = 0; y < height; y += 3) for (let x = 0; x < width; x += 3) {
    const at = (y * width + x) * 4;
    if (data[at + 3] > 20) shown.push([x / width, y / height, data[at]]);
  }
  return JSON.stringify(shown);
}"""

COUNT_SOUNDS_AND_BUZZES = """
window.tones = 0;
window.buzzes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function () { tones++; start.call(this); };
navigator.vibrate = () => buzzes++;
"""


class Cloth:
    def __init__(self, page, **choices):
        self.page = page
        self.touches = page.context.new_cdp_session(page)
        page.add_init_script(COUNT_SOUNDS_AND_BUZZES)
        page.clock.install()
        driver.start(page, pets=["cat"], figures=["star", "key"], practise="on", **choices)
        driver.tap(page, "[aria-label=star]")
        self.box = page.locator("feel-pouch").bounding_box()

    def touch(self, *places, how="touchStart"):
        points = [
            {
                "x": self.box["x"] + self.box["width"] * across,
                "y": self.box["y"] + self.box["height"] * down,
            }
            for across, down in places
        ]
        self.touches.send("Input.dispatchTouchEvent", {"type": how, "touchPoints": points})

    def let_go_for_a_while(self):
        self.touch(how="touchEnd")
        self.page.clock.run_for(2500)

    def shown(self):
        return json.loads(self.page.evaluate(SHOWN))

    def span(self):
        across = [x for x, _, _ in self.shown()]
        return min(across), max(across)


@pytest.fixture
def page(open_pack):
    return open_pack(touch=True, reduced_motion="reduce")


def test_p20_cloth_rises_only_under_the_fingers_and_sinks_again(page):
    cloth = Cloth(page)
    assert cloth.shown() == []

    cloth.touch(LEFT)
    left, right = cloth.span()
    assert (right - left) * cloth.box["width"] == pytest.approx(150, abs=12)
    assert (left + right) / 2 == pytest.approx(LEFT[0], abs=0.02)
    assert all(abs(y - LEFT[1]) < 0.18 for _, y, _ in cloth.shown())

    cloth.touch(LEFT, RIGHT)
    assert cloth.span()[1] > RIGHT[0]
    assert not any(abs(x - MIDDLE[0]) < 0.08 for x, _, _ in cloth.shown())

    cloth.let_go_for_a_while()
    assert cloth.shown() == []


def test_p20_on_little_ones_the_trail_stays_and_shows_the_figure(page):
    cloth = Cloth(page, level="little")
    cloth.touch((0.1, 0.75))
    cloth.touch((0.9, 0.75), how="touchMove")
    cloth.let_go_for_a_while()
    reds = [red for _, _, red in cloth.shown()]
    # The dark edge, the raised cloth and the light edge.
    assert min(reds) < 55
    assert sum(165 < red < 185 for red in reds) > 500
    assert max(reds) > 220


def test_p20_crossing_an_edge_sounds_and_buzzes(page):
    cloth = Cloth(page)
    cloth.touch((0.08, 0.62))
    cloth.touch((0.12, 0.62), how="touchMove")
    cloth.shown()
    tones = page.evaluate("tones")
    assert page.evaluate("buzzes") == 0
    cloth.touch(MIDDLE, how="touchMove")
    cloth.shown()
    assert page.evaluate("[tones, buzzes]") == [tones + 1, 1]
    expect(page.locator("feel-pouch .glove")).to_be_hidden()


def test_p17_one_hand_is_one_small_fingertip(page):
    cloth = Cloth(page, one_hand="cat")
    cloth.touch(LEFT, RIGHT)
    left, right = cloth.span()
    assert (right - left) * cloth.box["width"] == pytest.approx(100, abs=12)
