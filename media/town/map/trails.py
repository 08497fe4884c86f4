"""Bending each path round whatever is in its way: the cheapest of many curves is taken."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from math import comb

import numpy as np
import shapely
from numpy.typing import NDArray

from media.town.map.going import Going
from media.town.map.plan import Connection, MapPlan, Site
from media.town.map.water import bridge_axis

#: East, south, west and north: clockwise on a screen.
_SIDES = (1 + 0j, 1j, -1 + 0j, -1j)

_GENTLE = np.array([-70, -30, 30, 70])
_SWEEPING = np.array([-400, -260, -160, -90, -30, 30, 90, 160, 260, 400])
_ALONG = np.linspace(0, 1, 17)[:, None]
_BEZIER = np.hstack([comb(5, n) * _ALONG**n * (1 - _ALONG) ** (5 - n) for n in range(6)])

#: A point that a curve leaves, and the ways in which it may leave.
_Gate = tuple[complex, Sequence[complex]]


def arms_of(plan: MapPlan, crossroad: Site) -> dict[str, complex]:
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
    plan: MapPlan, arms: dict[Site, dict[str, complex]], river: list[complex]
) -> dict[str, list[complex]]:
    """The points of every path, from its start to its end. Short ones have the first choice."""
    going = Going(plan)
    if river:
        going.avoid(river, 44 * plan.scale, 14)
    # Until a path is laid, its straight line is kept clear for it.
    routes = {link.id: _straight(plan, link) for link in plan.links}
    lines = {path: _inner(np.array(points)) for path, points in routes.items()}
    for link in sorted(plan.links, key=lambda k: abs(plan.at[k.start] - plan.at[k.end])):
        others = shapely.MultiLineString([line for path, line in lines.items() if path != link.id])
        shapely.prepare(others)
        routes[link.id] = _route(plan, going, link, arms, others)
        lines[link.id] = _inner(np.array(routes[link.id]))
        going.avoid(routes[link.id], 30 * plan.scale, 2.5)
    return routes


def _straight(plan: MapPlan, link: Connection) -> list[complex]:
    start, end = plan.at[link.start], plan.at[link.end]
    middle = plan.at[link.over] if link.over else (start + end) / 2
    return [start, start + (middle - start) * 0.6, middle, end + (middle - end) * 0.6, end]


def _inner(points: NDArray[np.complex128]) -> shapely.LineString:
    """Paths meet at their ends, and that is no crossing."""
    return shapely.LineString(np.column_stack([points.real, points.imag])[1:-1])


def _route(
    plan: MapPlan,
    going: Going,
    link: Connection,
    arms: dict[Site, dict[str, complex]],
    others: shapely.MultiLineString,
) -> list[complex]:
    def gate(site: Site, towards: Site) -> tuple[list[complex], _Gate]:
        at = plan.at[site]
        if site in arms:
            side = arms[site][link.id]
            return [at, at + side * 24 * plan.scale], (at + side * 36 * plan.scale, [side])
        run = plan.at[towards] - at + 1e-6
        return [], (at, [run / abs(run), 1, -1, 1j])

    def cheapest(start: _Gate, end: _Gate) -> list[complex]:
        fair_price = 1.7 * abs(end[0] - start[0]) / plan.scale + 150
        for sways in (_GENTLE, _SWEEPING):
            curves = _curves(start, end, sways, plan.scale)
            prices = going.prices(costs, curves)
            order = prices.argsort()[:200]
            best = next((n for n in order if not others.intersects(_inner(curves[n]))), None)
            if best is not None and prices[best] < fair_price:
                break
        return [complex(point) for point in curves[order[0] if best is None else best]]

    head, start = gate(link.start, link.next_from(link.start))
    tail, end = gate(link.end, link.next_from(link.end))
    costs = going.costs_for(link)
    if link.over is None:
        return [*head, *cheapest(start, end), *reversed(tail)]
    bridge, axis = plan.at[link.over], bridge_axis(plan, link)
    half = axis * 46 * plan.scale
    before, after = (
        cheapest(start, (bridge - half, [-axis])),
        cheapest((bridge + half, [axis]), end),
    )
    return [*head, *before, bridge, *after, *reversed(tail)]


def _curves(
    start: _Gate, end: _Gate, sways: NDArray[np.int_], scale: float
) -> NDArray[np.complex128]:
    """One for each way out, each two sways and each way in."""
    (a, ways_out), (b, ways_in) = start, end
    run = b - a + 1e-6
    aside = 1j * run / abs(run) * min(scale, abs(run) / 130)
    pull = abs(run) / 4
    handles = np.meshgrid(
        [a],
        a + np.array(ways_out) * pull,
        a + run * 0.4 + aside * sways,
        a + run * 0.6 + aside * sways,
        b + np.array(ways_in) * pull,
        [b],
    )
    # Too small a job for the threads that `@` would wake.
    return np.asarray(np.einsum("hc,ph->cp", np.reshape(handles, (6, -1)), _BEZIER))
