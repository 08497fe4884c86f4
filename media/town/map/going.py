"""How hard the going is for a path, over each small square of the map."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from media.town.map.curves import line_of
from media.town.map.plan import Connection, MapPlan, Site

_Window = tuple[slice, slice]


class Going:
    def __init__(self, plan: MapPlan) -> None:
        self.plan = plan
        self.step = 9 * plan.scale
        xs = np.arange(0, plan.size.real + self.step, self.step)
        ys = np.arange(0, plan.size.imag + self.step, self.step)
        self.squares = xs[None, :] + 1j * ys[:, None]
        self.costs = np.ones(self.squares.shape)
        self.bodies = {site: self._body(site) for site in plan.at if site.kind != "river"}
        for window, cost in self.bodies.values():
            self.costs[window] += cost

    def avoid(self, points: Sequence[complex], width: float, cost: float) -> None:
        line = line_of(points)
        stops = shapely.line_interpolate_point(line, np.arange(0, line.length + 1, width * 0.8))
        near = np.zeros(self.squares.shape, dtype=bool)
        for x, y in shapely.get_coordinates(stops).tolist():
            window = self._window(complex(x, y), width)
            near[window] |= abs(self.squares[window] - complex(x, y)) < width
        self.costs[near] += cost

    def costs_for(self, link: Connection) -> NDArray[np.float64]:
        """A path may pass behind the houses at its ends, but would rather be seen."""
        costs = self.costs.copy()
        for site in filter(None, (link.start, link.end, link.over)):
            window, cost = self.bodies[site]
            above = self.squares[window].imag < self.plan.at[site].imag - 22 * self.plan.scale
            costs[window] -= cost * (1 - 0.07 * above if site.kind == "house" else 0.97)
        return costs

    def prices(
        self, costs: NDArray[np.float64], curves: NDArray[np.complex128]
    ) -> NDArray[np.float64]:
        """What each curve costs, for its length, its bends and leaving the map."""
        steps = np.diff(curves, axis=1) + 1e-9
        lengths, middles = abs(steps), curves[:, 1:] - steps / 2
        margin = 12 * self.plan.scale
        x = middles.real.clip(margin, self.plan.size.real - margin)
        y = middles.imag.clip(margin * 2, self.plan.size.imag - margin)
        paid = costs[(y / self.step + 0.5).astype(int), (x / self.step + 0.5).astype(int)]
        paid += 20 * (abs(middles.real - x) + abs(middles.imag - y))
        bends = abs(np.diff(steps / lengths, axis=1)) ** 2
        return np.asarray((paid * lengths).sum(axis=1) / self.plan.scale + 75 * bends.sum(axis=1))

    def _body(self, site: Site) -> tuple[_Window, NDArray[np.float64]]:
        middle, radius = self.plan.body(site)
        window = self._window(middle, radius + 24 * self.plan.scale)
        depth = 1 - abs(self.squares[window] - middle) / (radius + 18 * self.plan.scale)
        if site.kind == "house":
            # A path that brushed a yard would seem to lead there.
            off = (self.squares[window] - self.plan.at[site]) / self.plan.scale
            depth = np.maximum(depth, 1 - np.hypot(off.real / 84, off.imag / 36))
        return window, 45 * (depth * 3).clip(0, 1)

    def _window(self, middle: complex, reach: float) -> _Window:
        def span(at: float) -> slice:
            low, high = (at - reach) / self.step, (at + reach) / self.step + 1
            return slice(max(int(low), 0), max(int(high), 0))

        return span(middle.imag), span(middle.real)
