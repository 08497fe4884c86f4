"""How alike outlines are, whatever their place, size, turn or flip. Importing it loads NumPy.

Each outline is centred, scaled to the same spread and sampled on circles round its centre.
Turning it then only slides the samples along those circles, so one Fourier transform gives the
overlap of two outlines at every angle. Likeness is the best overlap over their union: 1 for the
same shape, and near 0 for shapes that share nothing.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from games.geometry.outline import Outline

#: From here on, fingers on a screen can hardly tell two figures apart.
NEARLY_IDENTICAL = 0.97

_CIRCLES, _FINE_CIRCLES = 24, 3
_RAYS = 128
_HARMONICS = 32
_ANGLES = 256
_REACH = 2.4  # in spreads from the centre


def likeness(one: Outline, other: Outline) -> float:
    return float(_row(_spectrum(one), _spectrum(other)[None])[0])


def likeness_table(outlines: Sequence[Outline]) -> list[list[float]]:
    """The likeness of each to each, to three places, so that every machine ranks them alike."""
    spectra = np.array([_spectrum(outline) for outline in outlines])
    table = np.eye(len(outlines))
    for at in range(1, len(outlines)):
        table[at, :at] = table[:at, at] = _row(spectra[at], spectra[:at])
    rows: list[list[float]] = table.round(3).tolist()
    return rows


def _row(one: NDArray[np.complex128], others: NDArray[np.complex128]) -> NDArray[np.float64]:
    turned = np.einsum("ch,nch->nh", one.conj(), others)
    flipped = np.einsum("ch,nch->nh", one, others)
    shared = np.fft.irfft(np.stack([turned, flipped]), _ANGLES).max(axis=(0, 2)) * _ANGLES
    union = _energy(one) + _energy(others) - shared
    return np.asarray(shared / np.maximum(union, 1e-12))


def _energy(spectra: NDArray[np.complex128]) -> NDArray[np.float64]:
    power = (spectra.real**2 + spectra.imag**2).sum(axis=-2)
    return np.asarray(2 * power.sum(axis=-1) - power[..., 0])


@lru_cache(maxsize=512)
def _spectrum(outline: Outline) -> NDArray[np.complex128]:
    polygon = outline.polygon()
    centre = polygon.centroid
    count = _CIRCLES * _FINE_CIRCLES
    radii = (np.arange(count) + 0.5) / count
    rays = np.exp(2j * np.pi * np.arange(_RAYS) / _RAYS)
    samples = np.outer(radii, rays) * _REACH * _spread(outline, centre.x, centre.y)
    shapely.prepare(polygon)
    inside = shapely.contains_xy(polygon, samples.real + centre.x, samples.imag + centre.y)
    # An outer sample stands for more area than an inner one.
    weighted = (inside * np.sqrt(radii)[:, None]).reshape(_CIRCLES, _FINE_CIRCLES, _RAYS)
    return np.asarray(np.fft.rfft(weighted.mean(axis=1))[:, :_HARMONICS])


def _spread(outline: Outline, x: float, y: float) -> float:
    """The root mean square distance from (x, y) to all that the outer ring encloses."""
    a = np.array(outline.outer) - (x, y)
    b = np.roll(a, -1, axis=0)
    cross = a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]
    return float(np.sqrt((cross * (a * a + a * b + b * b).sum(axis=1)).sum() / (6 * cross.sum())))
