"""The river's course, and which way each bridge lies across it."""

from itertools import pairwise

from media.town.map.curves import rounded_off
from media.town.map.plan import Connection, MapPlan, Site

#: Far enough to leave any screen.
_FAR = 1600


def bridge_axis(plan: MapPlan, link: Connection) -> complex:
    """The way that a walker from the link's start crosses: east, west, south or north."""
    across = plan.at[link.end] - plan.at[link.start] + 1e-6
    flatness = abs(across.real) - abs(across.imag)
    if link.over:
        place = plan.river.index(link.over)
        flow = plan.at[plan.river[place + 1]] - plan.at[plan.river[max(place - 1, 0)]]
        flatness += 3 * (abs(flow.imag) - abs(flow.real))
    if flatness >= 0:
        return 1 if across.real >= 0 else -1
    return 1j if across.imag >= 0 else -1j


def pond_middle(plan: MapPlan) -> complex:
    return plan.at[plan.river[-1]] - 42j * plan.scale


def course(plan: MapPlan) -> list[complex]:
    """Points from the spring to the pond. A pond with no river has none."""
    if len(plan.river) < 2:
        return []
    stops = [plan.at[site] for site in plan.river[:-1]] + [pond_middle(plan)]
    axes = {link.over: bridge_axis(plan, link) for link in plan.links if link.over}
    points: list[complex] = []
    for number, (here, onward) in enumerate(pairwise(stops)):
        here_to_next = _reach(plan, axes, plan.river[number], here, onward)
        run = onward - here_to_next[-1]
        sway = 0.11j * run * (-1) ** number
        points += [*here_to_next, here_to_next[-1] + run / 2 + sway]
    return rounded_off([*_spring(plan, points[0], points[1]), *points, stops[-1]], times=1)


def _reach(
    plan: MapPlan, axes: dict[Site, complex], site: Site, here: complex, onward: complex
) -> list[complex]:
    """Under a bridge the river runs straight and square to it."""
    if site not in axes:
        return [here]
    flow = axes[site] * 34j * plan.scale
    if ((onward - here) * flow.conjugate()).real < 0:
        flow = -flow
    return [here - flow, here + flow]


def _spring(plan: MapPlan, first: complex, second: complex) -> list[complex]:
    """A river that starts near the map's edge comes from beyond it, or from the hills."""
    gaps = {
        -1j: first.imag,
        -1 + 0j: first.real,
        1 + 0j: plan.size.real - first.real,
        1j: plan.size.imag - first.imag,
    }
    behind = [way for way in gaps if ((second - first) * way.conjugate()).real <= 1e-6]
    way = min(behind, key=lambda way: gaps[way])
    gap = gaps[way]
    if gap > 130 * plan.scale:
        return []
    if way == -1j:
        rise = max(gap - 30 * plan.scale, 0)
        return [first + rise * (0.25 - 1j), first + rise * (-0.25 - 0.65j)]
    bends = ((_FAR, 0), (500, 70), (260, -40), (110, 26), (10, 0))
    return [first + way * complex(gap + beyond, aside) for beyond, aside in bends]
