"""Rectangles to tap: as generous as they can be, and never overlapping."""

from itertools import combinations

from media.town.map.parts import Rect


def tap_rects(middles: dict[str, complex], wish: complex, size: complex) -> dict[str, Rect]:
    """Each starts at the wished size. Two that overlap give way halfway between their middles."""
    spans = {
        name: [_span(at.real, wish.real, size.real), _span(at.imag, wish.imag, size.imag)]
        for name, at in middles.items()
    }
    pairs = sorted(combinations(middles, 2), key=lambda p: abs(middles[p[0]] - middles[p[1]]))
    for one, other in pairs:
        if all(a[0] < b[1] and b[0] < a[1] for a, b in zip(spans[one], spans[other], strict=True)):
            run, halfway = middles[other] - middles[one], (middles[other] + middles[one]) / 2
            axis = 0 if abs(run.real) >= abs(run.imag) else 1
            border = (halfway.real, halfway.imag)[axis]
            low, high = (one, other) if (run.real, run.imag)[axis] >= 0 else (other, one)
            spans[low][axis][1] = min(spans[low][axis][1], border)
            spans[high][axis][0] = max(spans[high][axis][0], border)
    return {name: _rect(*map(round, xs + ys)) for name, (xs, ys) in spans.items()}


def _span(middle: float, length: float, room: float) -> list[float]:
    """At the map's edge it moves inward, and keeps its length."""
    start = max(min(middle - length / 2, room - length), 0)
    return [start, min(start + length, room)]


def _rect(left: int, right: int, top: int, bottom: int) -> Rect:
    return Rect(left, top, right - left, bottom - top)
