"""Trees, flowers and ripples, scattered from a fixed seed wherever they hide nothing."""

from collections import defaultdict
from collections.abc import Iterable
from sys import intern

import numpy as np
import shapely
from numpy.typing import NDArray

from media.town.map.curves import line_of, point_along
from media.town.map.parts import Prop, Spot
from media.town.map.plan import MapPlan, Site
from media.town.map.water import pond_middle

_TREES = ("tree", "apple-tree", "orange-tree", "blossom-tree", "lemon-tree", "bush")
_PINES = ("pine", "pale-pine")
_PLANTS = ("tuft", "tuft", "flower", "pink-flower")
#: How far past the map the scenery goes, for screens of another shape.
_BEYOND = 260

_Points = NDArray[np.complex128]
_Numbers = NDArray[np.float64]


def scatter(plan: MapPlan, paths: Iterable[list[complex]], river: list[complex]) -> list[Prop]:
    """From the back to the front."""
    scale, taken = plan.scale, _Taken(plan, paths, river)
    props: list[Prop] = []

    def plant(names: tuple[str, ...], seeds: _Points, sizes: _Numbers, spacing: float) -> None:
        half, height = {_PLANTS: (9, 16), _PINES: (24, 80), _TREES: (24, 60)}[names]
        x, y = seeds.real, seeds.imag
        is_beyond = (x < 0) | (x > plan.size.real) | (y > plan.size.imag)
        gaps = spacing * np.where(is_beyond & (names != _PINES), max(1.5, 1.5 * scale), scale)
        free = (y >= 30 * scale) & taken.misses(seeds, half * sizes, height * sizes)
        for prop in props:
            free &= abs(seeds - complex(prop.x, prop.y)) >= gaps
        while free.any():
            number = int(free.argmax())
            props.append(_prop(names[number % len(names)], seeds[number], sizes[number]))
            free &= abs(seeds - seeds[number]) >= gaps

    chance = np.random.RandomState(7)

    def within(corner: complex, size: complex, count: int) -> _Points:
        x, y = chance.rand(2, count)
        return np.asarray(corner + x * size.real + 1j * y * size.imag)

    trees, plants = (within(-_BEYOND, plan.size + _BEYOND * (2 + 0.5j), n) for n in (600, 200))
    sizes = chance.uniform(0.68, 0.95, len(trees)) * scale
    if (forest := Site("clearing")) in plan.at:
        pines = plan.body(forest)[0] + within(-110 - 90j, 240 + 270j, 260) * scale
        plant(_PINES, pines, sizes[: len(pines)], 30)
    plant(_TREES, trees, sizes, 92)
    plant(_PLANTS, plants, np.full(len(plants), scale * 1.1), 52)
    return sorted(props + _on_the_water(plan, river), key=lambda prop: prop.y)


class _Taken:
    """The ground on which nothing grows: lines and points, each with a breadth."""

    def __init__(self, plan: MapPlan, paths: Iterable[list[complex]], river: list[complex]) -> None:
        strips: dict[float, list[list[complex]]] = defaultdict(list)
        strips[17 * plan.scale] += paths
        strips[34 * plan.scale] += [river] if river else []
        for site, at in plan.at.items():
            middle, radius = plan.body(site)
            extra = {"clearing": -34, "crossroad": 16}.get(site.kind, 8) * plan.scale
            strips[radius + extra].append([middle, middle + 0.1])
            if site.kind == "house":
                strips[30 * plan.scale].append([at + complex(x, 4) * plan.scale for x in (-56, 56)])
        self.shapes = {
            breadth: shapely.MultiLineString([line_of(points) for points in lines])
            for breadth, lines in strips.items()
        }
        shapely.prepare([*self.shapes.values()])

    def misses(self, feet: _Points, half: _Numbers, height: _Numbers) -> NDArray[np.bool_]:
        """Whether each plant of this size stands clear."""
        boxes = shapely.box(feet.real - half, feet.imag - height, feet.real + half, feet.imag)
        free = np.ones(len(feet), dtype=bool)
        for breadth, shape in self.shapes.items():
            free[free] = ~shapely.dwithin(shape, boxes[free], breadth)
        return free


def _on_the_water(plan: MapPlan, river: list[complex]) -> list[Prop]:
    if not plan.river:
        return []
    pond, scale = pond_middle(plan), plan.scale
    things = [("duck", -48 - 68j), ("ripple", 60 - 54j), ("ripple", -68 - 26j)]
    things += [("reeds", 88 - 4j), ("reeds", -88 + 4j)]
    props = [_prop(name, pond + offset * scale, scale * 0.9) for name, offset in things]
    if river:
        bridges = [at for site, at in plan.at.items() if site.kind == "bridge"]
        length = line_of(river).length
        for distance in range(int(130 * scale), int(min(length - 40, 900)), int(95 * scale)):
            at = point_along(river, length - distance)
            if all(abs(at - bridge) > 50 * scale for bridge in bridges):
                props.append(_prop("ripple", at, scale * 0.9))
        props += [
            _prop("bush", river[0] + x * scale, scale * 1.3) for x in (-8j, -12 + 8j, 14 + 12j)
        ]
    return props


def _prop(name: str, at: complex, scale: float) -> Prop:
    spot = Spot.at(complex(at), float(scale))
    return Prop(round(spot.x), round(spot.y), round(spot.scale, 2), intern(f"things/{name}"))
