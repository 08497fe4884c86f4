"""All of a town's two maps that no move changes."""

from dataclasses import dataclass, replace
from functools import lru_cache

from django.utils.safestring import SafeString

from games.town.content import Town, once_per_town
from media.templatetags.town_map import bridge, crossroad
from media.town.houses import building_of
from media.town.layout import Layout, Plot, lay_out
from media.town.map.parts import Rect, Spot


@dataclass(frozen=True)
class _Site:
    """A house on a map."""

    plot: Plot
    #: Where the house itself, its door, its doily and its sign are.
    foot: Spot
    door: Spot
    doily: Spot
    sign: Spot


@dataclass(frozen=True, eq=False)
class Ground:
    layout: Layout
    sites: dict[str, _Site]
    #: Closed and open.
    bridges: tuple[SafeString, SafeString]

    @property
    def taps(self) -> list[tuple[str, Rect]]:
        """The lowest row is squeezed by the map's edge, so it takes taps a little past that."""
        taps = [(id_, plot.tap) for id_, plot in self.layout.houses.items()]
        taps += [(id_, table.tap) for id_, table in self.layout.crossroads.items()]
        return [(id_, self._deepened(tap)) for id_, tap in taps]

    def _deepened(self, tap: Rect) -> Rect:
        is_lowest = tap.y + tap.height >= self.layout.height
        return replace(tap, height=tap.height + 18) if is_lowest else tap


@lru_cache(maxsize=4096)
def turntable(on: Ground, id_: str, cut: str | None, is_lit: bool, tap_me: bool) -> SafeString:
    return crossroad(on.layout, id_, cut, is_lit, tap_me)


@once_per_town
def grounds(town: Town) -> list[Ground]:
    return [_ground(town, layout) for layout in (lay_out(town, "wide"), lay_out(town, "tall"))]


def _ground(town: Town, layout: Layout) -> Ground:
    sites = {}
    for house, plot in layout.houses.items():
        foot = plot.beside(-12j if plot.floats else -4j, 1)
        door = foot.beside(complex(*building_of(town.house[house]).door), 1)
        sites[house] = _Site(plot, foot, door, plot.beside(-52j, 0.98), plot.sign)
    bridges = (SafeString(bridge(layout)), SafeString(bridge(layout, open=True)))
    return Ground(layout, sites, bridges)
