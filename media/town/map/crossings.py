"""Where a path crosses the river or another path, and so needs a footbridge."""

from cmath import phase
from collections.abc import Iterator
from itertools import combinations
from math import degrees

import shapely

from media.town.map.curves import line_of
from media.town.map.parts import Footbridge
from media.town.map.plan import Connection, MapPlan


def footbridges(
    plan: MapPlan, routes: dict[str, list[complex]], river: list[complex]
) -> list[Footbridge]:
    lines = {link: line_of(routes[link.id]) for link in plan.links}
    found: list[Footbridge] = []
    for one, other in combinations(lines, 2):
        # Paths mingle in the yard that they share.
        shared = {one.start, one.end} & {other.start, other.end}
        yards = [plan.at[site] for site in shared]
        found += _planks(plan, other, lines[other], lines[one], yards, over_river=False)
    if river:
        water, pond = line_of(river), plan.body(plan.river[-1])[0]
        for link in (link for link in lines if not link.is_bridge):
            found += _planks(plan, link, lines[link], water, [pond], over_river=True)
    return found


def _planks(
    plan: MapPlan,
    link: Connection,
    line: shapely.LineString,
    below: shapely.LineString,
    clear_of: list[complex],
    *,
    over_river: bool,
) -> Iterator[Footbridge]:
    if not line.intersects(below):
        return
    for x, y in shapely.get_coordinates(line.intersection(below)).tolist():
        at = complex(x, y)
        if all(abs(at - other) > 60 * plan.scale for other in clear_of):
            clear_of = [*clear_of, at]
            along = line.project(shapely.Point(x, y))
            a, b = (line.interpolate(max(along + step * plan.scale, 0)) for step in (-30, 30))
            turn = round(degrees(phase(complex(b.x - a.x, b.y - a.y))))
            scale = round(plan.scale * (1 if over_river else 0.7), 2)
            yield Footbridge(round(x, 1), round(y, 1), scale, link.id, turn, over_river)
