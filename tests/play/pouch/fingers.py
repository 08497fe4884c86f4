"""Real touch points, several at once. Playwright's own tap is one finger at a time."""

import time


class Fingers:
    """Each goes by a name. The touches carry their own times, so a busy machine changes nothing."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._down, self._last = {}, {}
        self._clock = time.time()

    def put(self, **targets):
        for name, target in targets.items():
            target.wait_for()
            box = target.evaluate("each => each.getBoundingClientRect().toJSON()")
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            self._down[name] = self._last[name] = {"id": sum(map(ord, name)), "x": x, "y": y}
        self._send("touchStart", self._down.values(), after=0.5)

    def slide(self, across, *names):
        for name in names:
            self._down[name]["x"] += across
        self._send("touchMove", self._down.values())

    def lift(self, *names):
        self._send("touchEnd", [self._down.pop(name) for name in names])

    def tap(self, **targets):
        self.put(**targets)
        self.lift(*targets)

    def tap_again_at_once(self, name):
        self._down[name] = self._last[name]
        self._send("touchStart", self._down.values())
        self.lift(name)

    def _send(self, kind, points, after=0.05):
        self._clock += after
        event = {"type": kind, "touchPoints": list(points), "timestamp": self._clock}
        self._session.send("Input.dispatchTouchEvent", event)
