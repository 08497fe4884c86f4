"""The crossroads on paper: a disc to turn, and on the board its number and where it is open."""

from cmath import rect
from dataclasses import dataclass
from math import radians

from django.utils.safestring import SafeString

from games.town.content import Town
from media import svg
from media.town.layout import Layout, Spot, Turntable

#: In a turntable's own units.
DISC_RADIUS = 34
_TO_THE_NUMBER = 50


@dataclass(frozen=True)
class Junction:
    #: As the radio calls it.
    number: int
    table: Turntable
    #: Where the disc's closed side lies while all three paths are open.
    open_at: int
    #: Where its number stands on the board.
    sign: Spot

    @property
    def disc(self) -> SafeString:
        """As it lies at the start, round the origin."""
        return svg.render("town/kit/_disc", junction=self)


def junctions(town: Town, layout: Layout) -> list[Junction]:
    found: list[Junction] = []
    taken = [(complex(p.x, p.y - 46 * p.scale), 68) for p in layout.houses.values()]
    taken += [(complex(at.x, at.y), 40) for at in (*layout.crossroads.values(), *layout.bridges)]
    taken += [(complex(*point), 14) for trail in layout.paths.values() for point in trail.points]
    for number, crossroad in enumerate(town.crossroads, start=1):
        table = layout.crossroads[crossroad.id]
        sign = _roomiest(layout, table, taken)
        taken.append((complex(sign.x, sign.y), 30))
        found.append(Junction(number, table, table.blank_side(None) or 0, sign))
    return found


def _roomiest(layout: Layout, table: Turntable, taken: list[tuple[complex, int]]) -> Spot:
    """Between two of the disc's sides, and as far from all else as can be."""

    def room(spot: Spot) -> float:
        here = complex(spot.x, spot.y)
        others = (each for each in taken if each[0] != complex(table.x, table.y))
        gaps = (abs(here - at) - radius * layout.scale for at, radius in others)
        return min(*gaps, spot.x, layout.width - spot.x, layout.height + 14 - spot.y)

    corners = (rect(_TO_THE_NUMBER, radians(angle)) for angle in (315, 225, 45, 135))
    return max((table.beside(corner, 1) for corner in corners), key=room)
