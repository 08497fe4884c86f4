"""Trims the silence round a voice, and makes it as loud as every other. Levels are in dBFS."""

import numpy as np
from django.utils.translation import gettext
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from media.voices.decoding import RATE, Samples
from media.voices.refusals import BadSound

_LEVEL, _CEILING = -18, -2

_FRAME = RATE // 100
# These are counted in frames. What is shorter than a syllable and stands apart is a stray noise
# if it is faint, and the click of the button if it is at either end. The pause before a last "t"
# is shorter than the gap.
_SYLLABLE, _GAP, _BUTTON, _BEFORE, _AFTER = 9, 20, 35, 9, 13
_SILENCE, _HISS, _CLAP = -60, -45, -30


def polish(samples: Samples) -> Samples:
    """Raises `BadSound` if nobody speaks."""
    samples = np.pad(samples, (0, -len(samples) % _FRAME))
    samples = samples - _smoothed(_smoothed(samples))  # Rumble, and a microphone's offset.
    power = np.square(samples.reshape(-1, _FRAME)).mean(axis=1)
    voiced = _voiced(10 * np.log10(power + 1e-12))
    # A bang must not count for more than a loud syllable, nor a breath at all.
    syllable = np.percentile(power[voiced], 95)
    spoken = np.minimum(power[voiced][power[voiced] > syllable / 30], syllable)
    gain = 10 ** (_LEVEL / 20) / np.sqrt(spoken.mean())
    start, end = max(0, voiced[0] - _BEFORE), voiced[-1] + 1 + _AFTER
    return _limited(samples[start * _FRAME : end * _FRAME] * gain)


def _smoothed(samples: Samples) -> Samples:
    sums = np.cumsum(np.pad(samples, _FRAME // 2, mode="edge"), dtype=np.float64)
    return ((sums[_FRAME:] - sums[:-_FRAME]) / _FRAME).astype(np.float32)


def _voiced(levels: NDArray[np.floating]) -> NDArray[np.intp]:
    """The numbers of the frames in which somebody speaks, or claps."""
    padded = np.pad(levels, _SYLLABLE // 2, constant_values=-120)
    held = np.median(sliding_window_view(padded, _SYLLABLE), axis=1)
    inner = levels.copy()
    inner[:_BUTTON] = inner[-_BUTTON:] = -120
    loudest, room = float(held.max()), float(np.percentile(levels, 10))
    if loudest < _SILENCE or (loudest < _HISS and loudest < room + 6):
        loudest = float(inner.max())
        if loudest < _CLAP:
            raise BadSound(
                gettext(
                    "Nothing can be heard in this recording. Check the microphone, and speak up."
                )
            )
    threshold = max(loudest - 35, min(room + 8, loudest - 12))
    loud = np.flatnonzero((levels > threshold) | (held > threshold))
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > _GAP) + 1)
    is_meant = (held > threshold) | (inner > loudest - 6)
    return np.concatenate([run for run in runs if is_meant[run].any()])


def _limited(samples: Samples) -> Samples:
    """Turns down only the moments that would be too loud, and fades both ends."""
    peaks = np.abs(samples.reshape(-1, _FRAME)).max(axis=1)
    allowed = np.minimum(1, 10 ** (_CEILING / 20) / (peaks + 1e-9))
    gains = sliding_window_view(np.pad(allowed, 1, mode="edge"), 2).min(axis=1)
    gains[[0, -1]] = 0
    envelope = np.interp(np.arange(len(samples)), np.arange(len(gains)) * _FRAME, gains)
    limited: Samples = (samples * envelope).astype(np.float32)
    return limited
