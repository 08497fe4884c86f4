"""The clock is the sky: the sun walks to the moon, past one small sun for each hour left."""

from dataclasses import dataclass

from media.town.map.parts import Form, Spot

_HOURS = 10
#: The colours of the day, each with how far along the sun's way it begins.
_BANDS = (
    ("#CFEAEE", 0.3),
    ("#E6EEDC", 0.46),
    ("#FCE6BE", 0.6),
    ("#F9C8A6", 0.72),
    ("#DFA0AC", 0.82),
    ("#8F6FAE", 0.9),
    ("#453A7A", 0.97),
)


@dataclass(frozen=True)
class _Sky:
    width: int
    height: int
    scale: float
    #: The sun's way: where it starts and ends, clear of the corners' buttons, and how it rises.
    left: int
    right: int
    level: int
    rise: int

    def at(self, fraction: float) -> Spot:
        x = self.left + (self.right - self.left) * fraction
        y = self.level - self.rise * 4 * fraction * (1 - fraction)
        return Spot.at(complex(x, y), self.scale)

    @property
    def way(self) -> str:
        top = f"{(self.left + self.right) // 2} {self.level - 2 * self.rise}"
        return f"M{self.left} {self.level}Q{top} {self.right} {self.level}"

    @property
    def bands(self) -> list[tuple[str, Spot]]:
        return [(colour, self.at(fraction)) for colour, fraction in _BANDS]

    @property
    def moon(self) -> Spot:
        return self.at(1)

    @property
    def marks(self) -> list[Spot]:
        """Where each of the day's hours begins."""
        return [self.at(hour / _HOURS) for hour in range(_HOURS)]

    def hours(self, fraction: float, count: int) -> list[tuple[Spot, bool]]:
        """Where each hour begins, and whether it is still to come."""
        return [(self.at(hour / count), hour / count > fraction) for hour in range(count)]


SKIES: dict[Form, _Sky] = {
    "wide": _Sky(1024, 110, 1, left=262, right=868, level=74, rise=32),
    "tall": _Sky(360, 70, 0.56, left=84, right=262, level=44, rise=18),
}
