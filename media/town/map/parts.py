"""What a finished map is made of. All numbers are in the map's own units."""

from array import array
from dataclasses import dataclass
from typing import Literal

from games.town.content import House

Form = Literal["wide", "tall"]

#: Where pieces stand in a yard, best first, measured from the foot of a house at scale 1.
_CHILDREN = (54 + 20j, 28 + 28j, 76 + 10j, 66 + 34j, 42 + 38j, 88 + 26j)
_PETS = (-48 + 22j, -22 + 32j, -72 + 12j, -62 + 38j)


@dataclass(frozen=True, slots=True)
class Spot:
    x: float
    y: float
    scale: float

    @classmethod
    def at(cls, point: complex, scale: float) -> "Spot":
        return cls(round(point.real, 1), round(point.imag, 1), round(scale, 3))

    def beside(self, offset: complex, scale: float) -> "Spot":
        return Spot.at(complex(self.x, self.y) + offset * self.scale, self.scale * scale)


@dataclass(frozen=True, slots=True)
class Rect:
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Plot(Spot):
    """A house and its yard. The point is at the foot of the house."""

    id: str
    house: House
    floats: bool
    tap: Rect
    #: Pieces are drawn larger than life where the houses are small.
    piece_scale: float
    #: The whole map, which no piece may leave.
    bounds: Rect

    @property
    def children(self) -> list[Spot]:
        return self.child_spots(len(_CHILDREN))

    def child_spots(self, count: int) -> list[Spot]:
        """A place for each of any number of children. A crowd goes on along the yard's front."""
        extra = count - len(_CHILDREN)
        crowd = [complex(14 - 90 * number / extra, 42) for number in range(extra)]
        return [self._piece(offset, 0.66) for offset in [*_CHILDREN, *crowd][:count]]

    @property
    def pets(self) -> list[Spot]:
        return [self._piece(offset, 0.74) for offset in _PETS]

    @property
    def sign(self) -> Spot:
        return self._piece(-66 - 14j, 0.78)

    @property
    def paw(self) -> Spot:
        return self._piece(16j, 0.95)

    def _piece(self, offset: complex, scale: float) -> Spot:
        """Near the map's edge the pieces close up, so that all stay in sight."""
        beside = (self.x if offset.real < 0 else self.bounds.width - self.x) / self.scale - 18
        below = (self.bounds.height - self.y) / self.scale - 3
        closed_up = complex(offset.real * min(beside / 76, 1), offset.imag * min(below / 42, 1))
        return self.beside(closed_up, scale * self.piece_scale)


@dataclass(frozen=True, slots=True)
class Turntable(Spot):
    """A crossroad. Its angles are in degrees, clockwise from the east."""

    id: str
    clockwise: bool
    tap: Rect
    #: For each of its paths, the side that the path meets, and where its barrier stands.
    sides: dict[str, int]
    barriers: dict[str, Spot]

    def blank_side(self, cut: str | None) -> int | None:
        """Where the T has no arm. With four paths or more, an open crossroad has no such side."""
        if cut in self.sides:
            return self.sides[cut]
        return next((side for side in (270, 90, 0, 180) if side not in self.sides.values()), None)


@dataclass(frozen=True, slots=True)
class Trail:
    """A path, as a curve from its start to its end."""

    id: str
    start: str
    end: str
    d: str
    #: x and y in turn. A server keeps the map of each town in play, and pairs take six times this.
    packed: "array[float]"

    @property
    def points(self) -> tuple[tuple[float, float], ...]:
        return tuple(zip(self.packed[::2], self.packed[1::2], strict=True))


@dataclass(frozen=True, slots=True)
class Bridge(Spot):
    path: str
    #: Whether its path runs up the map, so that it is seen from above.
    upright: bool
    #: Away from the river, a bridge has a pool of its own.
    over_river: bool


@dataclass(frozen=True, slots=True)
class Footbridge(Spot):
    """Planks that are always open. They carry a path over the river, or over another path."""

    path: str
    #: In degrees, clockwise from the east.
    turn: int
    over_river: bool


@dataclass(frozen=True, slots=True)
class Clearing(Spot):
    @property
    def children(self) -> list[Spot]:
        return [self.beside(-26 - 14j, 0.72), self.beside(26 - 10j, 0.72)]

    @property
    def fairy(self) -> Spot:
        return self.beside(-100j, 0.95)

    @property
    def goblin(self) -> Spot:
        return self.beside(4 + 18j, 0.85)


@dataclass(frozen=True, slots=True)
class Prop(Spot):
    """A piece of scenery."""

    name: str

    @property
    def in_forest(self) -> bool:
        return self.name.endswith("pine")


@dataclass(frozen=True, slots=True)
class Layout:
    form: Form
    width: int
    height: int
    scale: float
    #: From the back to the front, which is the order to draw them in.
    houses: dict[str, Plot]
    crossroads: dict[str, Turntable]
    paths: dict[str, Trail]
    bridges: list[Bridge]
    footbridges: list[Footbridge]
    #: The river's curve, or "".
    river: str
    pond: Spot | None
    clearing: Clearing | None
    scenery: list[Prop]

    @property
    def view_box(self) -> str:
        return f"0 0 {self.width} {self.height}"
