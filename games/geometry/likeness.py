"""How alike outlines feel, whatever their place, size, turn or flip. Importing it loads NumPy.

A finger follows edges, so edges are compared and not areas: by area a square is as like a disc as
one spoon is like another. Each outline is centred and scaled to the same spread. Where its edge
runs, and which way it faces, is blurred as by a fingertip and sampled on circles round the centre.
Turning it then only slides the samples along those circles, so one Fourier transform compares two
outlines at every angle. Likeness is 1 for the same shape, and near 0 for shapes that share nothing.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from games.geometry.outline import Outline

#: From here on, children will mix two figures up.
NEARLY_IDENTICAL = 0.8

_CIRCLES, _RAYS, _HARMONICS, _ANGLES = 9, 48, 20, 192
# In spreads.
_REACH, _FINGERTIP, _STEP, _PLAIN_HOLE = 2.4, 0.22, 0.06, 0.3
_MOST_STEPS = 600
#: The facing of an edge is described by waves that go round once, twice and so on.
_WAVES = np.arange(1, 6)
_WEIGHTS = np.array([0.7, 1, 1, 1, 0.7])

_Spectra = NDArray[np.complex64]


def likeness(one: Outline, other: Outline) -> float:
    return _likeness_to_each(one, [other])[0]


def _likeness_to_each(one: Outline, others: Sequence[Outline]) -> list[float]:
    if not others:
        return []
    row: list[float] = _row(_spectrum(one), _spectra(others)).round(3).tolist()
    return row


def likeness_table(outlines: Sequence[Outline]) -> list[list[float]]:
    """The likeness of each to each, to three places, so that every machine ranks them alike."""
    rows: list[list[float]] = _table(tuple(outlines)).tolist()
    return rows


@lru_cache(maxsize=8)
def _table(outlines: tuple[Outline, ...]) -> NDArray[np.float64]:
    """Kept, because the studio asks again after every edit, and few edits change an outline."""
    table = np.eye(len(outlines))
    if outlines:
        spectra = _spectra(outlines)
        for at in range(1, len(outlines)):
            table[at, :at] = table[:at, at] = _row(spectra[:, at], spectra[:, :at])
    return table.round(3)


def _spectra(outlines: Sequence[Outline]) -> _Spectra:
    return np.stack([_spectrum(outline) for outline in outlines], axis=1)


def _row(one: _Spectra, others: _Spectra) -> NDArray[np.float64]:
    # A mirror reverses the order of the samples, and the sign of the sines.
    mirrored = one * np.repeat(np.array([1, -1], np.float32), one.shape[1] // 2)
    both = others @ np.stack([one.conj(), mirrored], axis=-1)
    shared = np.fft.irfft(both, _ANGLES, axis=0).max(axis=(0, 2)).astype(float) * _ANGLES
    return np.asarray(np.clip(shared / (2 - shared), 0, 1))


@lru_cache(maxsize=512)
def _spectrum(outline: Outline) -> _Spectra:
    """By harmonic round the circles, and by wave and circle. Its energy is 1."""
    places, steps, weights = _edge(outline)
    radii = (np.arange(_CIRCLES) + 0.5) / _CIRCLES * _REACH
    rays = np.exp(2j * np.pi * np.arange(_RAYS) / _RAYS)
    apart = np.outer(radii, rays)[..., None] - places
    felt = np.exp((apart.real**2 + apart.imag**2) / (-2 * _FINGERTIP**2))
    facings = np.exp(1j * np.outer(np.angle(steps * 1j), _WAVES)) * np.outer(weights, _WEIGHTS)
    waves = (felt @ facings.real + 1j * (felt @ facings.imag)) / rays[:, None] ** _WAVES
    # An outer sample stands for more area than an inner one.
    waves = (waves * np.sqrt(radii)[:, None, None]).transpose(1, 0, 2).reshape(_RAYS, -1)
    spectrum = np.fft.rfft(np.hstack([waves.real, waves.imag]), axis=0)[:_HARMONICS]
    power = (np.abs(spectrum) ** 2).sum(axis=1)
    return np.asarray(spectrum / np.sqrt(2 * power.sum() - power[0] + 1e-12), np.complex64)


def _edge(
    outline: Outline,
) -> tuple[NDArray[np.complex128], NDArray[np.complex128], NDArray[np.float64]]:
    """Short steps along every ring, with the figure on one side: places, steps and weights."""
    polygon = shapely.orient_polygons(outline.polygon())
    middle = shapely.Polygon(outline.outer).centroid
    centre, spread = complex(middle.x, middle.y), _spread(outline, middle.x, middle.y)
    step = max(_STEP * spread, polygon.length / _MOST_STEPS)
    places, steps, weights = [], [], []
    for is_hole, ring in enumerate(shapely.get_rings(polygon)):
        corners = (shapely.get_coordinates(ring) @ np.array([1, 1j]) - centre) / spread
        walked = np.concatenate([[0], np.abs(np.diff(corners)).cumsum()])
        stops = np.linspace(0, walked[-1], 2 * max(6, int(ring.length / step)) + 1)
        points = np.interp(stops, walked, corners)
        # Steps overlap by half, so that it hardly matters where a ring starts.
        across = np.roll(points[:-1], -1) - np.roll(points[:-1], 1)
        # A fingertip misses a small hole, and sinks right into a large one.
        depth = min(2, (walked[-1] / (2 * np.pi * _PLAIN_HOLE)) ** 2) if is_hole else 1
        places.append(points[:-1])
        steps.append(across)
        weights.append(np.abs(across) * depth)
    return np.concatenate(places), np.concatenate(steps), np.concatenate(weights)


def _spread(outline: Outline, x: float, y: float) -> float:
    """The root mean square distance from (x, y) to all that the outer ring encloses."""
    a = np.array(outline.outer) - (x, y)
    b = np.roll(a, -1, axis=0)
    cross = a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]
    return float(np.sqrt((cross * (a * a + a * b + b * b).sum(axis=1)).sum() / (6 * cross.sum())))
