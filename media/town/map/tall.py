"""The tall map: the wide one given a quarter turn, and then eased until everything has room.

Nothing here is left to chance, so a small change to the town is a small change to its map.
"""

from dataclasses import replace
from itertools import combinations, pairwise
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from media.town.map.plan import MapPlan

_TALL = complex(360, 470)
#: A tap of 56 px on a phone whose browser bars leave the map 390 px high.
TAP = 68

_Points = NDArray[np.complex128]
_STEPS = 45


def tall_plan(wide: MapPlan) -> MapPlan:
    covered = sum((2 * wide.body(site)[1] / wide.scale) ** 2 for site in wide.at)
    scale = min(0.85, sqrt(0.52 * _TALL.real * _TALL.imag / max(covered, 1)))
    plan = replace(wide, size=_TALL, scale=round(max(scale, 0.42), 2))
    if not plan.at:
        return plan
    # A turn, and never a mirror image, so that clockwise stays clockwise.
    springs = _Springs(plan, np.array([*wide.at.values()]) * 1j)
    feet = springs.start
    for step in range(_STEPS):
        feet = springs.eased(feet, reach=12 * (1.1 - step / _STEPS))
    points = (complex(round(at.real), round(at.imag)) for at in feet)
    return replace(plan, at=dict(zip(wide.at, points, strict=True)))


class _Springs:
    """What pushes and pulls at the foot of each site."""

    def __init__(self, plan: MapPlan, shape: _Points) -> None:
        sites = list(plan.at)
        self.scale = scale = plan.scale
        self.is_house = np.array([site.kind == "house" for site in sites])
        self.rise = np.array([plan.body(site)[0] - plan.at[site] for site in sites])
        self.radii = np.array([plan.body(site)[1] for site in sites])
        self.others = ~np.eye(len(sites), dtype=bool)
        self.tapped = self.is_house[:, None] & self.is_house & self.others

        # A crossroad needs room for its barriers, and for its arms to turn round at the edge.
        arms = np.array([12 * scale * (site.kind == "crossroad") for site in sites])
        self.berths = self.radii + arms
        margins = self.berths + arms
        margins = np.where(self.is_house, np.maximum(margins, TAP / 2), margins)
        self.low = margins * (1 + 1j) + 2 - self.rise
        self.high = _TALL - margins * (1 + 1j) - 2 - 20j * scale - self.rise

        chains = [[k.start, k.over, k.end] if k.over else [k.start, k.end] for k in plan.links]
        paths = [pair for chain in chains for pair in pairwise(chain)]
        lines = [*paths, *pairwise(plan.river)]
        ends = np.array([[*map(sites.index, line)] for line in lines], dtype=int).reshape(-1, 2)
        self.starts, self.ends = ends.T
        self.at_start, self.at_end = np.eye(len(sites))[ends.T]
        self.passes = self.at_start + self.at_end == 0
        self.is_path = np.arange(len(lines)) < len(paths)
        # Enough of each path must show between its ends, and more if it has a pool and a bridge.
        pools = {(k.start, k.end) for k in plan.links if k.is_bridge}
        shown = np.array([130 if line in pools else 52 for line in lines]) * self.is_path
        self.least = self.radii[ends].sum(axis=1) + shown * scale

        tees = [
            [(sites.index(site), sites.index(link.next_from(site))) for link in turns]
            for site, turns in plan.turns.items()
        ]
        self.hubs, self.tips = np.array(tees, dtype=int).reshape(-1, 3, 2).transpose(2, 0, 1)
        self.turns = np.array([[*turns.values()] for turns in plan.turns.values()]).reshape(-1, 3)

        forks = [
            (hub, *(sum(pair) - hub for pair in both))
            for both in combinations(ends[: len(paths)].tolist(), 2)
            for hub in set(both[0]) & set(both[1])
        ]
        self.forks = np.array(forks, dtype=int).reshape(-1, 3).T

        self.start = self._stretched(shape)
        self.outward = np.zeros_like(self.start)
        if len(plan.river) > 1:
            # A river comes from beyond the map's side if it can.
            spring = sites.index(plan.river[0])
            aside = self.start[spring].real / _TALL.real - 0.5
            self.outward[spring] = 7 * np.sign(aside) * (abs(aside) > 0.25)
        # What lies on a line from the start, as the river does under a footbridge, may leave it.
        self.guarded = self.passes & (abs(self._offsets(self.start, self.start)[0]) > 9)

    def _stretched(self, points: _Points) -> _Points:
        """The same shape, filling the map. Every other row is nudged, so that it can zigzag."""

        def fill(values: NDArray[np.float64], low: float, high: float) -> NDArray[np.float64]:
            middle = (values.min() + values.max()) / 2
            share = (values - middle) / max(np.ptp(values), 1)
            return np.asarray((low + high) / 2 + share * (high - low))

        x = fill(points.real, self.low.real.max() + 4, self.high.real.min() - 4)
        y = fill(points.imag, self.low.imag.max(), self.high.imag.min())
        return np.asarray(x + 4 * (-1) ** np.unique(y.round(), return_inverse=True)[1] + 1j * y)

    def eased(self, feet: _Points, reach: float) -> _Points:
        aside, room = self._off_the_lines(feet)
        push = aside + self._apart(feet) + self._along_the_lines(feet) + self._into_tees(feet)
        push += self._forks_apart(feet) + self.outward + 0.012 * (self.start - feet)
        # Nothing moves even halfway to a line, nor a line to it, so no two lines come to cross.
        moved = feet + push * np.minimum(np.minimum(room * 0.4, reach) / (abs(push) + 1e-9), 1)
        x = moved.real.clip(self.low.real, self.high.real)
        return np.asarray(x + 1j * moved.imag.clip(self.low.imag, self.high.imag))

    def _apart(self, feet: _Points) -> _Points:
        middles = feet + self.rise
        between = middles[:, None] - middles
        way, gap = _way(between), abs(between)
        touching = self.berths[:, None] + self.berths
        push = way * (0.4 * _short(gap, touching * 1.15) + 0.025 * _short(gap, touching * 2))

        is_level = abs(between.real) >= abs(between.imag)
        across = np.where(is_level, between.real, 1j * between.imag)
        push += 0.6 * _way(across) * _short(abs(across), TAP + 9) * self.tapped

        # Children and pets stand to either side of a house's foot.
        off, reach = middles[:, None] - feet, self.radii[:, None]
        oval = off.real / (reach + 84 * self.scale) + 1j * off.imag / (reach + 34 * self.scale)
        yards = 18 * _way(oval) * _short(abs(oval), 1) * self.is_house * self.others
        return np.asarray((push + yards - yards.T).sum(axis=1))

    def _off_the_lines(self, feet: _Points) -> tuple[_Points, NDArray[np.float64]]:
        """The push between each site and the lines that pass it, and how far each may move."""
        off, along = self._offsets(feet, feet)
        body, _ = self._offsets(feet, feet + self.rise)
        need = _short(np.abs(body), self.radii + 20 * self.scale) + _short(
            np.abs(off), 58 * self.scale
        )
        push = 0.22 * _way(off) * need * self.passes
        back = (push * (1 - along)).sum(axis=1) @ self.at_start
        back += (push * along).sum(axis=1) @ self.at_end

        gaps = np.where(self.guarded, abs(off), np.inf)
        gaps = np.where(self.passes, gaps, gaps.min(axis=1, keepdims=True))
        return push.sum(axis=0) - back, gaps.min(axis=0, initial=np.inf)

    def _offsets(self, feet: _Points, points: _Points) -> tuple[_Points, NDArray[np.float64]]:
        """From each line to each point, and how far along the line that is nearest."""
        origin = feet[self.starts, None]
        run = feet[self.ends, None] - origin + 1e-6
        along = ((points - origin) / run).real.clip(0, 1)
        return points - origin - along * run, along

    def _along_the_lines(self, feet: _Points) -> _Points:
        run = feet[self.ends] - feet[self.starts]
        way = _way(run)
        # A path that leaves a house upwards is hidden behind it, so it leans and grows.
        is_hidden = self.is_house[np.where(way.imag > 0, self.ends, self.starts)] & self.is_path
        steep = way.imag**4 * is_hidden
        least = self.least + 50 * self.scale * steep
        length = np.abs(run)
        push = way * (0.2 * _short(length, least) - 0.02 * _short(least, length))
        push += 3 * steep * np.sign(run.real)
        return np.asarray(push @ (self.at_end - self.at_start))

    def _into_tees(self, feet: _Points) -> _Points:
        """A crossroad's paths should leave it as the arms of its T do."""
        ways = _way(feet[self.tips] - feet[self.hubs])
        fit = (ways / self.turns).sum(axis=1, keepdims=True)
        facing = np.exp(0.5j * np.pi * np.round(np.angle(fit) / (np.pi / 2)))
        twist = 3j * ways * np.angle(facing * self.turns / (ways + 1e-9))
        push = np.zeros_like(feet)
        np.add.at(push, self.tips, twist)
        np.add.at(push, self.hubs, -twist)
        return push

    def _forks_apart(self, feet: _Points) -> _Points:
        """Two paths that leave a place side by side are hard to tell apart."""
        hub, one, other = self.forks
        ways = _way(feet[one] - feet[hub]), _way(feet[other] - feet[hub])
        angle = np.angle(ways[0] * ways[1].conj())
        twist = 9j * np.sign(angle) * _short(abs(angle), 1.1)
        push = np.zeros_like(feet)
        np.add.at(push, one, twist * ways[0])
        np.add.at(push, other, -twist * ways[1])
        np.add.at(push, hub, twist * (ways[1] - ways[0]))
        return push


def _way(runs: _Points) -> _Points:
    return np.asarray(runs / (abs(runs) + 1e-9))


def _short(values: NDArray[np.float64], enough: NDArray[np.float64] | float) -> NDArray[np.float64]:
    return np.maximum(enough - values, 0)
