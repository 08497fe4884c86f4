"""Bending each path round whatever is in its way: the cheapest of many curves is taken."""

from collections.abc import Iterable, Sequence
from itertools import permutations, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from media.town.map.curves import line_of, point_along
from media.town.map.plan import Link, Plan, Site
from media.town.map.water import bridge_axis

#: East, south, west and north: clockwise on a screen.
_SIDES = (1 + 0j, 1j, -1 + 0j, -1j)

_SWAYS = (-430, -290, -180, -100, -34, 34, 100, 180, 290, 430)
_ALONG = np.linspace(0, 1, 33)[:, None]
_BEZIER = np.hstack([comb(5, n) * _ALONG**n * (1 - _ALONG) ** (5 - n) for n in range(6)])

#: A point that a curve leaves, and the ways in which it may leave.
_Gate = tuple[complex, Sequence[complex]]


def arms_of(plan: Plan, crossroad: Site) -> dict[str, complex]:
    """The side of the turntable that each of its paths meets."""
    links = list(plan.turns.get(crossroad) or plan.links_at(crossroad))
    runs = [plan.at[link.next_from(crossroad)] - plan.at[crossroad] + 1e-6 for link in links]
    ways = [run / abs(run) for run in runs]
    choices: Iterable[Sequence[complex]]
    if crossroad in plan.turns:
        choices = [[side * turn for turn in plan.turns[crossroad].values()] for side in _SIDES]
    elif len(links) <= len(_SIDES):
        choices = permutations(_SIDES, len(links))
    else:
        choices = [[min(_SIDES, key=lambda side: abs(side - way)) for way in ways]]
    best = min(choices, key=lambda sides: float((abs(np.subtract(sides, ways)) ** 2).sum()))
    return {link.id: side for link, side in zip(links, best, strict=True)}


def route(
    plan: Plan, arms: dict[Site, dict[str, complex]], river: list[complex]
) -> dict[str, list[complex]]:
    """The points of every path, from its start to its end. Short ones have the first choice."""
    ground = _Ground(plan)
    if river:
        ground.avoid(river, 44 * plan.scale, 5)
    routes = {}
    for link in sorted(plan.links, key=lambda k: abs(plan.at[k.start] - plan.at[k.end])):
        routes[link.id] = _route(plan, ground, link, arms)
        ground.avoid(routes[link.id], 30 * plan.scale, 2.5)
    return {link.id: routes[link.id] for link in plan.links}


def _route(
    plan: Plan, ground: "_Ground", link: Link, arms: dict[Site, dict[str, complex]]
) -> list[complex]:
    def gate(site: Site, towards: Site) -> tuple[list[complex], _Gate]:
        at = plan.at[site]
        if site in arms:
            side = arms[site][link.id]
            return [at, at + side * 24 * plan.scale], (at + side * 36 * plan.scale, [side])
        run = plan.at[towards] - at + 1e-6
        return [], (at, [run / abs(run), 1, -1, 1j])

    head, start = gate(link.start, link.next_from(link.start))
    tail, end = gate(link.end, link.next_from(link.end))
    costs = ground.costs_for(link)
    if link.over is None:
        return [*head, *ground.cheapest(costs, start, end), *reversed(tail)]
    bridge, axis = plan.at[link.over], bridge_axis(plan, link)
    half = axis * 46 * plan.scale
    before = ground.cheapest(costs, start, (bridge - half, [-axis]))
    after = ground.cheapest(costs, (bridge + half, [axis]), end)
    return [*head, *before, bridge, *after, *reversed(tail)]


class _Ground:
    """What it costs to lay a path over each small square of the map."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.step = 7 * plan.scale
        xs = np.arange(0, plan.size.real + self.step, self.step)
        ys = np.arange(0, plan.size.imag + self.step, self.step)
        self.squares = xs[None, :] + 1j * ys[:, None]
        self.bodies = {site: self._body(site) for site in plan.at if site.kind != "river"}
        self.costs = np.ones(self.squares.shape) + sum(self.bodies.values())

    def _body(self, site: Site) -> NDArray[np.float64]:
        middle, radius = self.plan.body(site)
        depth = 1 - abs(self.squares - middle) / (radius + 18 * self.plan.scale)
        if site.kind == "house":
            # A path that brushed a yard would seem to lead there.
            off = (self.squares - self.plan.at[site]) / self.plan.scale
            depth = np.maximum(depth, 1 - np.hypot(off.real / 84, off.imag / 36))
        return np.asarray(45 * (depth * 3).clip(0, 1))

    def avoid(self, points: Sequence[complex], width: float, cost: float) -> None:
        near = np.zeros(self.squares.shape, dtype=bool)
        for distance in np.arange(0, line_of(points).length, width / 2):
            at = point_along(points, float(distance))
            window = (self._span(at.imag, width), self._span(at.real, width))
            near[window] |= abs(self.squares[window] - at) < width
        self.costs += cost * near

    def _span(self, middle: float, reach: float) -> slice:
        low, high = (middle - reach) / self.step, (middle + reach) / self.step + 1
        return slice(max(int(low), 0), max(int(high), 0))

    def costs_for(self, link: Link) -> NDArray[np.float64]:
        """A path may pass behind the houses at its ends, but would rather be seen."""
        costs = self.costs.copy()
        for site in filter(None, (link.start, link.end, link.over)):
            above = self.squares.imag < self.plan.at[site].imag - 22 * self.plan.scale
            costs -= self.bodies[site] * (1 - 0.07 * above if site.kind == "house" else 0.97)
        return costs

    def cheapest(self, costs: NDArray[np.float64], start: _Gate, end: _Gate) -> list[complex]:
        curves = np.array(list(self._handles(start, end))) @ _BEZIER.T
        steps = np.diff(curves, axis=1) + 1e-9
        margin = 12 * self.plan.scale
        x = curves.real.clip(margin, self.plan.size.real - margin)
        y = curves.imag.clip(margin * 2, self.plan.size.imag - margin)
        paid = costs[(y / self.step).round().astype(int), (x / self.step).round().astype(int)]
        paid += 20 * abs(curves - (x + 1j * y))
        turns = np.angle(steps[:, 1:] / steps[:, :-1])
        total = (paid[:, 1:] * abs(steps)).sum(axis=1) / self.plan.scale
        best = curves[(total + 130 * (turns**2).sum(axis=1)).argmin()]
        return [complex(point) for point in best[::2]]

    def _handles(self, start: _Gate, end: _Gate) -> Iterable[tuple[complex, ...]]:
        (a, ways_out), (b, ways_in) = start, end
        run = b - a + 1e-6
        aside = 1j * run / abs(run) * min(self.plan.scale, abs(run) / 130)
        pull = abs(run) / 4
        for out, first, second, back in product(ways_out, _SWAYS, _SWAYS, ways_in):
            near, far = a + run * 0.4 + aside * first, a + run * 0.6 + aside * second
            yield a, a + out * pull, near, far, b + back * pull, b
