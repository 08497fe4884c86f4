"""How often the cloth is drawn under two moving fingers, with the CPU slowed four times.

A frame counts only if the cloth changed in it. The trail fades, which is the costlier kind.
"""

import os
import shutil
import time
from math import cos, sin
from typing import TYPE_CHECKING

from benchmarks.figures import LeftOut
from benchmarks.server import running_server

if TYPE_CHECKING:
    from playwright.sync_api import Browser

#: Width, height, and the screen's pixels to one of the page's.
_DEVICES = {"tablet": (1024, 768, 1), "phone": (360, 640, 2)}
FIGURES = tuple(f"feeling_{device}_fps" for device in _DEVICES)

_SLOWDOWN = 4
_WARM_UP_SECONDS, _SECONDS = 2, 5
_NOTE_FRAMES = """
window.drawnAt = [];
const draw = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  drawnAt.push(performance.now());
  draw.apply(this, given);
};
"""


def measure() -> dict[str, float]:
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError as missing:
        raise LeftOut("Playwright is not installed.") from missing

    # The shell has no window of its own to draw, which on two cores would slow the page.
    installed = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    chromium = os.environ.get("POUCHTOWN_CHROMIUM") or installed
    with running_server() as server, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=chromium)
        except Error as missing:
            raise LeftOut("Chromium could not be started.") from missing
        link = f"{server.url}/p/toys-in-pouches/ready/?level=medium&pets=cat"
        return {
            figure: _frames_a_second(browser, link, *device)
            for figure, device in zip(FIGURES, _DEVICES.values(), strict=True)
        }


def _frames_a_second(browser: "Browser", link: str, width: int, height: int, scale: int) -> float:
    with browser.new_context(
        viewport={"width": width, "height": height}, device_scale_factor=scale, has_touch=True
    ) as context:
        page = context.new_page()
        page.add_init_script(_NOTE_FRAMES)
        page.goto(link)
        page.tap("[data-next]")
        page.tap("button.place")
        box = page.locator("feel-pouch").bounding_box()
        if box is None:
            raise LeftOut("The pouch is not on the screen.")
        device = context.new_cdp_session(page)
        device.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})

        start, kind = time.monotonic(), "touchStart"
        while (gone := time.monotonic() - start) < _WARM_UP_SECONDS + _SECONDS:
            fingers = [
                {
                    "id": finger,
                    "x": box["x"] + box["width"] * (0.5 + 0.3 * cos(3 * gone + 3 * finger)),
                    "y": box["y"] + box["height"] * (0.6 + 0.2 * sin(4 * gone + 3 * finger)),
                }
                for finger in range(2)
            ]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            kind = "touchMove"
        count = "(span) => drawnAt.filter((at) => at > performance.now() - span).length"
        return float(page.evaluate(count, _SECONDS * 1000)) / _SECONDS
