"""What stands on each square of a town's map, and where a path has a clear run."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from authoring.town.rewriting import Rewrite
from authoring.town.straights import SQUARES, cross, fords, passed, square_of, wades
from games.town.content import Path, Town, once_per_town

_MAP_FIELDS = ("houses", "hall", "crossroads", "paths", "river", "clearing")


@dataclass(frozen=True, eq=False)
class SurveyedPath:
    """A path whose two ends are on the map."""

    path: Path
    start: complex
    end: complex

    @property
    def ends(self) -> tuple[str, str]:
        return self.path.start, self.path.end


class Survey:
    def __init__(self, town: Town) -> None:
        self.town = town
        self.at = {crossroad.id: square_of(crossroad.at) for crossroad in town.crossroads}
        self.at |= {house.id: square_of(house.at) for house in town.houses}
        self.standing = {square: place for place, square in self.at.items()}
        self.river = [square_of(cell) for cell in town.river]
        self.clearing = square_of(town.clearing) if town.clearing else None
        self.ways = [
            SurveyedPath(path, self.at[path.start], self.at[path.end])
            for path in town.paths
            if path.start in self.at and path.end in self.at
        ]
        #: What a path can't go through. It can cross the river, but not the pond.
        self.solid = {*self.standing, *self.river[-1:], self.clearing}

    @cached_property
    def free(self) -> list[complex]:
        return [s for s in SQUARES if s not in self.solid and s not in self.river]

    @cached_property
    def trodden(self) -> dict[complex, set[str]]:
        """For each square, the paths that run through it or end on it."""
        paths: dict[complex, set[str]] = {square: set() for square in SQUARES}
        for way in self.ways:
            for square in (way.start, way.end, *passed(way.start, way.end)):
                paths[square].add(way.path.id)
        return paths

    @property
    def bridge(self) -> SurveyedPath | None:
        return next((way for way in self.ways if way.path.bridge), None)

    def neighbours(self, place: str) -> list[str]:
        ends = ((path.start, path.end) for path in self.town.paths)
        return [end if start == place else start for start, end in ends if place in (start, end)]

    def has_room(self, place: str) -> bool:
        """A house takes any number of paths, and a crossroad three."""
        return place in self.town.house or len(self.neighbours(place)) < 3

    def through(self, square: complex) -> list[SurveyedPath]:
        return [way for way in self.ways if square in passed(way.start, way.end)]

    def obstacle(
        self, start: complex, end: complex, lifted: Collection[SurveyedPath] = (), left: str = ""
    ) -> SurveyedPath | complex | None:
        """The path or the square that is in a line's way, once some paths and a place are gone."""
        for square in passed(start, end):
            if square in self.solid and (square != self.at.get(left) or square in self.river):
                return square
        if wades(start, end, self.river):
            return self.river[0]
        crossed = (way for way in self.ways if cross(start, end, way.start, way.end))
        return next((way for way in crossed if way not in lifted), None)

    def is_clear(self, start: complex, end: complex) -> bool:
        return self.obstacle(start, end) is None

    def length(self, start: complex, end: complex) -> float:
        """A path that crosses the river counts as longer, and one that is blocked as far longer."""
        blocked = not self.is_clear(start, end)
        return abs(end - start) + 3 * fords(start, end, self.river) + 20 * blocked

    def nearest(self, square: complex, places: Iterable[str]) -> list[str]:
        return sorted(places, key=lambda place: self.length(square, self.at[place]))

    def reached(self, closed: Collection[SurveyedPath] | None = None) -> list[str]:
        """The houses that a pet can get to with these paths closed, or else the bridge."""
        houses = self.town.house
        if closed is None:
            closed = [way for way in self.ways if way.path.bridge]
        found = {self.town.hall if self.town.hall in houses else next(iter(houses), "")}
        open_ = [way.ends for way in self.ways if way not in closed]
        while onward := [(a, b) for a, b in open_ if (a in found) != (b in found)]:
            found.update(*onward)
        return [house for house in houses if house in found]


@once_per_town
def survey(town: Town) -> Survey:
    return Survey(town)


def resurvey(edit: Rewrite) -> Survey:
    """With the changes so far. Only the map is read, since the rest may be long."""
    return Survey(Town.model_validate({field: edit.data[field] for field in _MAP_FIELDS}))
