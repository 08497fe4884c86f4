"""Ready shapes, as rings of points. Plain arithmetic, so that a page can show them cheaply."""

from cmath import rect
from dataclasses import dataclass
from math import cos, radians, sin

from games.geometry.outline import Point


@dataclass(frozen=True)
class _Shape:
    #: The outer ring, then any holes. Together they just fill the square from (0, 0) to (1, 1).
    rings: tuple[tuple[Point, ...], ...]
    #: Its natural width over its height.
    aspect: float
    #: Whether it takes the proportions of any box. A circle that did would be no circle.
    stretches: bool


def _shape(*rings: list[complex], stretches: bool = False) -> _Shape:
    xs, ys = [p.real for p in rings[0]], [p.imag for p in rings[0]]
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    fitted = tuple(
        tuple((round((p.real - left) / width, 4), round((p.imag - top) / height, 4)) for p in ring)
        for ring in rings
    )
    return _Shape(fitted, round(width / height, 4), stretches)


def _arc(radius: float, start: int = 0, end: int = 355, step: int = 5) -> list[complex]:
    return [rect(radius, radians(degrees)) for degrees in range(start, end + 1, step)]


def _heart() -> list[complex]:
    lobe = [0.5 + point for point in _arc(0.5, 180, 400, 10)]
    return [*lobe, 1.33j, *(-point.conjugate() for point in lobe[:0:-1])]


def _moon() -> list[complex]:
    tip = rect(1, radians(60))
    bite = [
        complex(tip.real + 0.85 * cos(radians(degrees)), tip.imag * sin(radians(degrees)))
        for degrees in range(260, 99, -10)
    ]
    return _arc(1, 60, 300) + bite


SHAPES = {
    "circle": _shape(_arc(1)),
    "oval": _shape([complex(p.real * 1.5, p.imag) for p in _arc(1)], stretches=True),
    "square": _shape([0, 1, 1 + 1j, 1j]),
    "rectangle": _shape([0, 1.6, 1.6 + 1j, 1j], stretches=True),
    "triangle": _shape(_arc(1, -90, 150, 120), stretches=True),
    "diamond": _shape([-1j, 0.7, 1j, -0.7], stretches=True),
    "hexagon": _shape(_arc(1, 0, 300, 60)),
    "star": _shape([rect(0.46 if at % 2 else 1, radians(at * 36 - 90)) for at in range(10)]),
    "heart": _shape(_heart()),
    "ring": _shape(_arc(1), _arc(0.55)),
    "moon": _shape(_moon()),
    "arrow": _shape([-1j, 4 - 1j, 4 - 2.5j, 7, 4 + 2.5j, 4 + 1j, 1j], stretches=True),
}
