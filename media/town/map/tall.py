"""The tall map: the wide one squeezed or turned, and then shaken until everything has room."""

from dataclasses import replace
from itertools import combinations, pairwise
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from media.town.map.plan import WIDE, Plan

TALL = complex(360, 470)
#: A tap of 56 px on a phone whose browser bars leave the map 390 px high.
TAP = 68

_Points = NDArray[np.complex64]
_TRIES_A_STEP = 24
#: Any seed gives a usable map. This one gives the starter town a tidy one.
_SEED = 2


def tall_plan(wide: Plan) -> Plan:
    covered = sum((2 * wide.body(site)[1] / wide.scale) ** 2 for site in wide.at)
    scale = min(0.85, sqrt(0.54 * TALL.real * TALL.imag / max(covered, 1)))
    plan = replace(wide, size=TALL, scale=round(max(scale, 0.42), 2))
    if not plan.at:
        return plan
    judge = _Judge(plan)
    # Only turns, and never a mirror image, so that clockwise stays clockwise.
    points = np.array([at - WIDE / 2 for at in wide.at.values()])
    starts = [judge.stretched(points * turn) for turn in (1, 1j, -1j, 1 + 1j, 1 - 1j)]
    # A crowded town takes longer to judge, and gets fewer steps.
    steps = min(12 * len(points), 7_000 // (len(judge.ends) + 8))
    trials = [_shaken(judge, start, steps // 2, reach=70) for start in starts]
    best = trials[int(judge.faults(np.array(trials)).argmin())]
    middles = _shaken(judge, best, steps * 2, reach=45)
    feet = (complex(round(at.real), round(at.imag)) for at in middles + judge.drop)
    return replace(plan, at=dict(zip(wide.at, feet, strict=True)))


def _shaken(judge: "_Judge", middles: _Points, steps: int, reach: float) -> _Points:
    """Move each thing in turn to the best of a few places near it, ever nearer."""
    chance = np.random.RandomState(_SEED)
    for step in range(steps):
        jumps = chance.normal(size=(_TRIES_A_STEP, 2)) @ (1, 1j) * chance.rand(_TRIES_A_STEP)
        jumps[0] = 0
        tries = np.tile(middles, (_TRIES_A_STEP, 1))
        tries[:, step % len(middles)] += jumps * reach * (1.15 - step / steps)
        tries = judge.kept_inside(tries)
        middles = tries[judge.faults(tries).argmin()]
    return middles


class _Judge:
    """Scores many arrangements at once. Each is a row with the middle of every site."""

    def __init__(self, plan: Plan) -> None:
        sites = list(plan.at)
        self.scale = plan.scale
        self.drop = np.array([plan.at[s] - plan.body(s)[0] for s in sites], dtype=np.complex64)
        self.is_house = np.array([site.kind == "house" for site in sites])
        radii = np.array([plan.body(site)[1] for site in sites], dtype=np.float32)
        self.radii = np.where(self.is_house, np.maximum(radii, TAP / 2), radii)
        # A crossroad's arms need room to turn round at the map's edge.
        self.margins = self.radii + [24 * self.scale * (s.kind == "crossroad") for s in sites]
        self.pairs = np.triu_indices(len(sites), 1)

        chains = [[k.start, k.over, k.end] if k.over else [k.start, k.end] for k in plan.links]
        lines = [pair for chain in chains for pair in pairwise(map(sites.index, chain))]
        self.path_count = len(lines)
        tees = [
            [(sites.index(site), sites.index(link.next_from(site))) for link in turns]
            for site, turns in plan.turns.items()
        ]
        self.tees = np.array(tees, dtype=int).reshape(-1, 3, 2)
        self.turns = np.array([[*turns.values()] for turns in plan.turns.values()]).reshape(-1, 3)
        lines += pairwise(map(sites.index, plan.river))
        self.ends = np.array(lines, dtype=int).reshape(-1, 2)
        # Enough of each path must show between its ends, and more if it has a pool and a bridge.
        pools = {(k.start, k.end) for k in plan.links if k.is_bridge}
        shown = [130 if (sites[a], sites[b]) in pools else 48 for a, b in lines]
        self.least = self.radii[self.ends].sum(axis=1) + np.array(shown) * self.scale
        self.spring = sites.index(plan.river[0]) if len(plan.river) > 1 else None
        self.forest = [number for number, site in enumerate(sites) if site.kind == "clearing"]
        self.passes = (self.ends[:, :, None] != np.arange(len(sites))).all(axis=1)

        both = list(combinations(range(len(lines)), 2))
        apart = [(a, b) for a, b in both if not set(lines[a]) & set(lines[b])]
        self.apart = np.array(apart, dtype=int).reshape(-1, 2).T
        forks = [
            (a, b, 1 if lines[a].index(site) == lines[b].index(site) else -1)
            for a, b in both
            for site in sorted(set(lines[a]) & set(lines[b]))
        ]
        self.forks = np.array(forks, dtype=int).reshape(-1, 3).T

    def stretched(self, points: NDArray[np.complex128]) -> _Points:
        def fill(values: NDArray[np.float64], length: float) -> NDArray[np.float64]:
            low, high = float(values.min()), float(values.max())
            return (values - (low + high) / 2) / max(high - low, 1) * (length - 80) + length / 2

        return self.kept_inside(fill(points.real, TALL.real) + 1j * fill(points.imag, TALL.imag))

    def kept_inside(self, middles: NDArray[np.complexfloating]) -> _Points:
        x = middles.real.clip(self.margins + 2, TALL.real - self.margins - 2)
        y = middles.imag.clip(self.margins, TALL.imag - self.margins - 20 * self.scale)
        return np.asarray(x + 1j * y, dtype=np.complex64)

    def faults(self, middles: _Points) -> NDArray[np.float64]:
        total = self._crowding(middles) + self._tangles(middles) + self._twists(middles)
        for edge_lover in self.forest + ([] if self.spring is None else [self.spring]):
            off = middles[:, edge_lover] - TALL / 2
            total += 0.12 * np.minimum(TALL.real / 2 - abs(off.real), TALL.imag / 2 - abs(off.imag))
        return np.asarray(total)

    def _twists(self, middles: _Points) -> NDArray[np.float64]:
        """A crossroad's paths should leave it as the arms of its T do."""
        feet = middles + self.drop
        runs = feet[:, self.tees[:, :, 1]] - feet[:, self.tees[:, :, 0]] + 1e-3
        fit = (runs / abs(runs) / self.turns).sum(axis=2)
        return np.asarray(7 * (3 - np.maximum(abs(fit.real), abs(fit.imag))).sum(axis=1))

    def _crowding(self, middles: _Points) -> NDArray[np.float64]:
        a, b = self.pairs
        between = middles[:, a] - middles[:, b]
        room = abs(between) / (self.radii[a] + self.radii[b])
        square = np.maximum(abs(between.real), abs(between.imag))
        taps = _short_of(square / TAP, 1.02) * (self.is_house[a] & self.is_house[b])
        faults = 260 * _short_of(room, 1.12) ** 2 + 2.5 * _short_of(room, 1.9) ** 2 + 40 * taps
        # Children and pets stand to either side of a house's foot.
        off = (middles[:, None, :] - (middles + self.drop)[:, self.is_house, None]) / self.scale
        reach = self.radii / self.scale
        yards = _short_of(np.hypot(off.real / (reach + 84), off.imag / (reach + 34)), 1) ** 2
        others = ~np.eye(len(self.radii), dtype=bool)[self.is_house]
        return np.asarray(faults.sum(axis=1) + 110 * (yards * others).sum(axis=(1, 2)), dtype=float)

    def _tangles(self, middles: _Points) -> NDArray[np.float64]:
        """Paths should be short and in plain sight, and cross nothing."""
        starts, ends = self.ends.T
        feet = middles + self.drop
        origin = feet[:, starts]
        run = feet[:, ends] - origin + 1e-3
        way = run / abs(run)
        total = (1.1 * (abs(run) / (170 * self.scale)) ** 2).sum(axis=1)

        along = (middles[:, None, :] - origin[:, :, None]) / run[:, :, None]
        gap = abs(along - along.real.clip(0, 1)) * abs(run)[:, :, None]
        total += 34 * (_short_of(gap / (self.radii + 18 * self.scale), 1) ** 2 * self.passes).sum(
            axis=(1, 2)
        )

        # A path that leaves a house upwards is hidden behind it.
        upwards = way.imag * np.where(way.imag > 0, self.is_house[ends], self.is_house[starts])
        total += 4 * (upwards[:, : self.path_count] ** 4).sum(axis=1)
        least = self.least + 60 * self.scale * upwards**4
        total += 70 * (_short_of(abs(run) / least, 1) ** 2).sum(axis=1)

        a, b, sign = self.forks
        cosine = (way[:, a] * way[:, b].conj()).real * sign
        total += 14 * (_short_of(-cosine, -0.1) ** 2).sum(axis=1)

        def straddles(a: NDArray[np.int_], b: NDArray[np.int_]) -> NDArray[np.bool_]:
            near, back = origin[:, b] - origin[:, a], way[:, a].conj()
            return np.asarray((near * back).imag * ((near + run[:, b]) * back).imag < 0)

        a, b = self.apart
        return np.asarray(total + 30 * (straddles(a, b) & straddles(b, a)).sum(axis=1), dtype=float)


def _short_of(values: NDArray[np.floating], enough: float) -> NDArray[np.floating]:
    return np.maximum(enough - values, 0)
