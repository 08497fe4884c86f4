"""Where everything is on a town's two maps. The same town always gives the same map."""

from array import array
from cmath import phase
from dataclasses import asdict, replace
from functools import lru_cache
from math import degrees

from games.town.content import Town, once_per_town
from media.town.map import crossings, curves, scenery, trails, water
from media.town.map.parts import Bridge, Clearing, Form, Layout, Plot, Rect, Spot, Trail, Turntable
from media.town.map.plan import Connection, MapPlan, Site, grid_plan, wide_plan
from media.town.map.tall import TAP, tall_plan
from media.town.map.taps import tap_rects

__all__ = [
    "TAP",
    "Form",
    "Layout",
    "Plot",
    "Rect",
    "Spot",
    "Trail",
    "Turntable",
    "lay_out",
    "whole_grid",
]

#: All that the map depends on, so that no other edit has it laid out again.
_MAP_FIELDS = {
    "houses": {"__all__": {"id", "at"}},
    "crossroads": True,
    "paths": True,
    "river": True,
    "clearing": True,
}


def lay_out(content: Town, form: Form) -> Layout:
    """Any draft can be laid out. A path that lacks an end is left off the map."""
    if form not in ("wide", "tall"):
        raise ValueError(f'A map is "wide" or "tall", and not {form!r}.')
    return _housed(content, _lay_out(_map_json(content), form))


def whole_grid(content: Town) -> Layout:
    """The wide map for its editor, with the empty rows and columns left in."""
    return _housed(content, _lay_out(_map_json(content), "wide", is_whole=True))


@once_per_town
def _map_json(content: Town) -> str:
    return content.model_dump_json(include=_MAP_FIELDS)  # type: ignore[arg-type]


def _housed(content: Town, layout: Layout) -> Layout:
    """The houses get their looks back, which make no difference to where anything is."""
    plots = {id_: replace(plot, house=content.house[id_]) for id_, plot in layout.houses.items()}
    return replace(layout, houses=plots)


@lru_cache(maxsize=192)
def _lay_out(map_json: str, form: Form, *, is_whole: bool = False) -> Layout:
    content = Town.model_validate_json(map_json)
    plan = grid_plan(content) if is_whole else wide_plan(content)
    if form == "tall":
        plan = tall_plan(plan)
    river = water.course(plan)
    arms = {site: trails.arms_of(plan, site) for site in plan.at if site.kind == "crossroad"}
    routes = trails.route(plan, arms, river)
    clearing = plan.at.get(Site("clearing"))
    return Layout(
        form=form,
        width=int(plan.size.real),
        height=int(plan.size.imag),
        scale=plan.scale,
        houses=_plots(content, plan),
        crossroads=_turntables(content, plan, arms, routes),
        paths={link.id: _trail(link, routes[link.id]) for link in plan.links},
        bridges=[_bridge(plan, link, routes[link.id]) for link in plan.links if link.is_bridge],
        footbridges=crossings.footbridges(plan, routes, river),
        river=curves.path_data(river) if river else "",
        pond=Spot.at(water.pond_middle(plan), plan.scale) if plan.river else None,
        clearing=None if clearing is None else Clearing(**asdict(Spot.at(clearing, plan.scale))),
        scenery=scenery.scatter(plan, routes.values(), river),
    )


def _least_tap(plan: MapPlan) -> float:
    """A phone on its side shows the wide map at less than half its size."""
    return 120 if plan.size.real > plan.size.imag else TAP + 16


def _plots(content: Town, plan: MapPlan) -> dict[str, Plot]:
    sites = sorted((s for s in plan.at if s.kind == "house"), key=lambda s: plan.at[s].imag)
    least = _least_tap(plan)
    wish = complex(max(150 * plan.scale, least), max(170 * plan.scale, least))
    taps = tap_rects({site.id: plan.body(site)[0] for site in sites}, wish, plan.size)
    return {
        site.id: Plot(
            **asdict(Spot.at(plan.at[site], plan.scale)),
            id=site.id,
            house=content.house[site.id],
            floats=site in plan.river,
            tap=taps[site.id],
            piece_scale=1.06 if plan.scale > 0.7 else 1.2,
            bounds=Rect(0, 0, plan.size.real, plan.size.imag),
        )
        for site in sites
    }


def _turntables(
    content: Town,
    plan: MapPlan,
    arms: dict[Site, dict[str, complex]],
    routes: dict[str, list[complex]],
) -> dict[str, Turntable]:
    wish = max(110 * plan.scale, _least_tap(plan)) * (1 + 1j)
    taps = tap_rects({site.id: plan.at[site] for site in arms}, wish, plan.size)

    def barrier(site: Site, path: str) -> Spot:
        points = routes[path] if routes[path][0] == plan.at[site] else routes[path][::-1]
        # A barrier is wider than it is high, and stands with its feet below its middle.
        distance = {1j: 52, -1j: 44}.get(arms[site][path], 58) * plan.scale
        distance = min(distance, curves.line_of(points).length / 2)
        return Spot.at(curves.point_along(points, distance), plan.scale * 0.95)

    return {
        site.id: Turntable(
            **asdict(Spot.at(plan.at[site], plan.scale)),
            id=site.id,
            clockwise=content.crossroad[site.id].clockwise,
            tap=taps[site.id],
            sides={path: round(degrees(phase(side))) % 360 for path, side in sides.items()},
            barriers={path: barrier(site, path) for path in sides},
        )
        for site, sides in arms.items()
    }


def _trail(link: Connection, points: list[complex]) -> Trail:
    packed = array("d", [round(each, 1) for point in points for each in (point.real, point.imag)])
    return Trail(link.id, link.start.id, link.end.id, curves.path_data(points), packed)


def _bridge(plan: MapPlan, link: Connection, points: list[complex]) -> Bridge:
    if link.over:
        at, way, scale = plan.at[link.over], water.bridge_axis(plan, link), plan.scale
    else:
        half = curves.line_of(points).length / 2
        at, scale = curves.point_along(points, half), plan.scale * 0.7
        way = curves.point_along(points, half + 5) - at
    return Bridge(
        **asdict(Spot.at(at, scale)),
        path=link.id,
        upright=abs(way.imag) > abs(way.real),
        over_river=link.over is not None,
    )
