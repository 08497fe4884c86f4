"""How a house looks: as its feature, or built round the editor's own outline or photo."""

from dataclasses import dataclass
from functools import lru_cache
from math import dist
from typing import TYPE_CHECKING
from zlib import crc32

from games.geometry.outline import Outline, Point
from games.town.content import House
from games.town.looks import WALL_COLOURS, WallColour
from media import art

if TYPE_CHECKING:
    from shapely import Polygon

#: Wall and door. A house keeps its pair, so that children can know it by colour too.
_PAINTS: dict[WallColour, tuple[str, str]] = {
    "red": ("#D93B30", "#FFCB33"), "orange": ("#F58B2E", "#2456B3"),
    "yellow": ("#FFCB33", "#D93B30"), "green": ("#14756F", "#FFCB33"),
    "sky": ("#62C3EE", "#D93B30"), "blue": ("#2456B3", "#F58B2E"),
    "purple": ("#B06AD8", "#FFCB33"), "pink": ("#F8A5C2", "#14756F"),
}  # fmt: skip
_WIDTH, _HEIGHT, _FLAG = 132, 114, 22
_DOOR_WIDTH, _DOOR_HEIGHT = 24, 36
#: How high a shape stands if it has no room for a door, and so is put on top of a porch.
_PORCH = 42
_MOST_POINTS = 80


@dataclass(frozen=True)
class _Building:
    """It is drawn from one of `drawing`, `photo` and `shape`. The origin is at its feet."""

    box: tuple[float, ...]
    door: Point
    drawing: str = ""
    photo: str = ""
    shape: str = ""
    wall_fill: str = ""
    door_fill: str = ""
    has_porch: bool = False
    windows: tuple[Point, ...] = ()
    bricks: tuple[Point, ...] = ()
    #: Where a flag stands on top.
    peak: Point = (0, 0)


def wall_colour(house: House) -> WallColour:
    return house.colour or WALL_COLOURS[crc32(house.id.encode()) % len(WALL_COLOURS)]


def building_of(house: House | str) -> _Building:
    """For a house, or for the name of a feature."""
    if isinstance(house, House):
        paints = _PAINTS[wall_colour(house)]
        if house.photo:
            box = art.drawing("building/cottage").box
            return _Building(box, (42, -2), "", house.photo, "", *paints)
        if house.outline and (built := _built_round(house.outline, *paints)):
            return built
    feature = art.drawing(f"houses/{house if isinstance(house, str) else house.feature}")
    return _Building(feature.box, (feature.door[0], feature.door[1]), feature.name)


@lru_cache(maxsize=256)
def _built_round(outline: Outline, wall_fill: str, door_fill: str) -> _Building | None:
    if not outline.is_valid():
        return None
    wall = _stood_up(outline, 0)
    door = _place_for_door(wall)
    has_porch = door is None
    if door is None:
        wall = _stood_up(outline, _PORCH)
        door = (max(-36, min(_outermost(wall, 1)[0], 36)), -2)
    left, top, right, _ = wall.bounds
    peak = _outermost(wall, -1)
    half = max(-left, right, abs(door[0]) + 33, peak[0] + 18) + 3
    windows = _places_for_windows(wall, door)
    return _Building(
        box=(round(-half), round(top - _FLAG), round(2 * half), round(_FLAG + 6 - top)),
        door=door,
        shape=_path_data(wall),
        wall_fill=wall_fill,
        door_fill=door_fill,
        has_porch=has_porch,
        windows=windows,
        bricks=_places_for_bricks(wall, [(door[0], door[1] - 12), *windows]),
        peak=peak,
    )


def _outermost(wall: "Polygon", down: int) -> Point:
    """The lowest point of its edge, or for -1 the highest. Of equals, the one in the middle."""
    points = wall.exterior.segmentize(4).coords
    x, y = max(points, key=lambda point: down * point[1] - abs(point[0]) / 20)
    return round(x), round(y)


def _places_for_bricks(wall: "Polygon", taken: list[Point]) -> tuple[Point, ...]:
    from shapely import contains_xy

    inside, bricks = wall.buffer(-11), list[Point]()
    for step in range(1, 120):
        # Two strides with no common measure scatter the places evenly.
        place = (step * 47 % 131 - 65, -(step * 29 % 113))
        is_apart = all(dist(place, other) > 25 for other in (*taken, *bricks))
        if is_apart and contains_xy(inside, *place):
            bricks.append(place)
    return tuple(bricks[:4])


def _stood_up(outline: Outline, lift: float) -> "Polygon":
    """As large as any other house, with its lowest point `lift` above the ground."""
    from shapely.affinity import affine_transform

    left, top, width, height = outline.box
    scale = min(_WIDTH / width, (_HEIGHT + 6 * bool(lift) - lift) / height)
    x, y = -(left + width / 2) * scale, -(top + height) * scale - lift
    return affine_transform(outline.polygon(), (scale, 0, 0, scale, x, y))


def _place_for_door(wall: "Polygon") -> Point | None:
    """Low down and near the middle, with wall all round it."""
    from shapely import box

    places = ((x, y) for x in range(-52, 53, 4) for y in range(-2, -39, -3))
    half = _DOOR_WIDTH / 2 + 1
    for x, y in sorted(places, key=lambda place: abs(place[0]) - 3 * place[1]):
        if wall.covers(box(x - half, y - _DOOR_HEIGHT - 1, x + half, y)):
            return x, y
    return None


def _places_for_windows(wall: "Polygon", door: Point) -> tuple[Point, ...]:
    """A pair on each side of the door, if there is room, or else wherever is roomiest."""
    from shapely import Point as Dot
    from shapely import box
    from shapely.ops import polylabel

    x, y = door
    free = wall.difference(box(x - 13, y - _DOOR_HEIGHT, x + 13, y)).buffer(-12)
    for rise, apart in ((50, 22), (44, 26), (30, 28), (20, 28)):
        pair = ((x - apart, y - rise), (x + apart, y - rise))
        if all(free.covers(Dot(place)) for place in pair):
            return pair
    pieces = [piece for piece in getattr(free, "geoms", [free]) if piece.area]
    roomiest = sorted(pieces, key=lambda piece: -piece.area)[:2]
    return tuple((round(dot.x), round(dot.y)) for dot in (polylabel(p, 1) for p in roomiest))


def _path_data(wall: "Polygon") -> str:
    """Coarse, as a move's answer may hold every house several times."""
    import shapely

    for tolerance in (0.25, 0.4, 0.7, 1, 1.5, 2.5):
        coarse = wall.simplify(tolerance)
        if shapely.get_num_coordinates(coarse) <= _MOST_POINTS:
            break
    rings = (ring.coords[1:] for ring in shapely.get_rings(coarse))
    return "".join(f"M{' '.join(f'{round(x)} {round(y)}' for x, y in ring)}Z" for ring in rings)
