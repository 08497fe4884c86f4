"""Trees, flowers and ripples, scattered from a fixed seed wherever they hide nothing."""

from collections.abc import Iterable
from random import Random

import shapely
from shapely import Point, box

from media.town.map.curves import line_of, point_along
from media.town.map.parts import Prop, Spot
from media.town.map.plan import Plan
from media.town.map.water import pond_middle

_TREES = ("tree", "apple-tree", "orange-tree", "blossom-tree", "lemon-tree", "bush")
_PINES = ("pine", "pale-pine")
_PLANTS = ("tuft", "tuft", "flower", "pink-flower")
#: How far past the map the scenery goes, for screens of another shape.
_BEYOND = 260


def scatter(plan: Plan, paths: Iterable[list[complex]], river: list[complex]) -> list[Prop]:
    """From the back to the front."""
    chance, scale = Random(7), plan.scale
    taken = _taken(plan, paths, river)
    forest = next((plan.body(site)[0] for site in plan.at if site.kind == "clearing"), None)
    props: list[Prop] = []
    placed: list[complex] = []

    def plant(names: tuple[str, ...], at: complex, size: float, spacing: float) -> None:
        name = chance.choice(names)
        half, height = (9, 16) if name in _PLANTS else (24, 80 if name in _PINES else 60)
        room = box(at.real - half * size, at.imag - height * size, at.real + half * size, at.imag)
        if not (0 < at.real < plan.size.real and at.imag < plan.size.imag):
            spacing *= 1 if name in _PINES else 1.5 / min(scale, 1)
        if at.imag < 30 * scale or any(abs(at - other) < spacing * scale for other in placed):
            return
        if not shapely.intersects(taken, room):
            placed.append(at)
            props.append(_prop(name, at, size))

    def anywhere() -> complex:
        x = chance.uniform(-_BEYOND, plan.size.real + _BEYOND)
        return complex(x, chance.uniform(0, plan.size.imag + _BEYOND / 2))

    if forest is not None:
        for _ in range(260):
            at = forest + complex(chance.uniform(-110, 130), chance.uniform(-90, 180)) * scale
            plant(_PINES, at, chance.uniform(0.7, 0.95) * scale, 30)
    for _ in range(600):
        plant(_TREES, anywhere(), chance.uniform(0.68, 0.95) * scale, 92)
    for _ in range(200):
        plant(_PLANTS, anywhere(), scale * 1.1, 52)
    return sorted(props + _on_the_water(plan, river), key=lambda prop: prop.y)


def _taken(plan: Plan, paths: Iterable[list[complex]], river: list[complex]) -> shapely.Geometry:
    shapes = [line_of(points).buffer(17 * plan.scale) for points in paths]
    if river:
        shapes.append(line_of(river).buffer(34 * plan.scale))
    for site, at in plan.at.items():
        middle, radius = plan.body(site)
        extra = {"clearing": -34, "crossroad": 16}.get(site.kind, 8) * plan.scale
        shapes.append(Point(middle.real, middle.imag).buffer(radius + extra))
        if site.kind == "house":
            yard = [at + complex(x, 4) * plan.scale for x in (-56, 56)]
            shapes.append(line_of(yard).buffer(30 * plan.scale))
    taken = shapely.union_all(shapes)
    shapely.prepare(taken)
    return taken


def _on_the_water(plan: Plan, river: list[complex]) -> list[Prop]:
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
    spot = Spot.at(at, scale)
    return Prop(round(spot.x), round(spot.y), round(spot.scale, 2), f"things/{name}")
