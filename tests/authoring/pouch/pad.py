"""An editor's steps on the drawing pad, in a real browser. Places are hundredths of the pad."""

import json

from shapely import Point

from games.geometry.outline import Outline
from tests.authoring.pages import new_pack, on_the_pad, settled, show_the_pad

CORK = [(30, 20), (70, 20), (64, 80), (36, 80), (31, 26)]
LOOP = [(45, 35), (55, 35), (55, 45), (45, 45), (45, 35)]


def blank_card(page):
    new_pack(page, starter="pouch")
    page.locator("[data-do=add_figure]").first.click()
    settled(page)


def saved(page):
    settled(page)
    text = page.get_attribute("drawing-pad", "data-outline")
    return Outline(**json.loads(text)) if text else None


def size(page):
    return tuple(round(length) for length in saved(page).box[2:])


def covers(page, *points):
    """For each point in millimetres, whether it lies in the figure."""
    polygon = saved(page).polygon()
    return [polygon.contains(Point(point)) for point in points]


def view(page):
    """Left, top and side, in millimetres."""
    return [float(n) for n in page.get_attribute("drawing-pad > svg", "viewBox").split()[:3]]


def choose(page, *names):
    for name in names:
        page.locator(".drawing").get_by_role("radio", name=name, exact=True).check()


def click(page, *points):
    show_the_pad(page)
    for point in on_the_pad(page, points):
        page.mouse.click(*point)


def handles(page):
    return page.get_attribute(".pad-handles", "d").count("M")


class Screen:
    """A touch screen with a pen."""

    def __init__(self, page):
        self.page, self.device = page, page.context.new_cdp_session(page)

    def touch(self, kind, *fingers):
        points = [
            {"x": x, "y": y, "id": at} for at, (x, y) in enumerate(on_the_pad(self.page, fingers))
        ]
        self.device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(self, *fingers, lift=True):
        """Each finger is a list of places."""
        for at, places in enumerate(zip(*fingers, strict=True)):
            self.touch("touchMove" if at else "touchStart", *places)
        if lift:
            self.touch("touchEnd")

    def pen(self, kind, place, *, down=True):
        [(x, y)] = on_the_pad(self.page, [place])
        button = {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
        event = {"type": kind, "x": x, "y": y, "pointerType": "pen", **(button if down else {})}
        self.device.send("Input.dispatchMouseEvent", event)
