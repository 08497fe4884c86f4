"""Reads the sound in any file that a browser, a phone or a dictaphone records."""

import io
from collections.abc import Iterator

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer
from django.utils.translation import gettext
from numpy.typing import NDArray

from games.packs import limits
from media.voices.refusals import BadSound, refuse_by_size, too_long

RATE = 32_000
Samples = NDArray[np.float32]

# Anything else is refused: a playlist, for one, would have FFmpeg read the files that it names.
_FORMATS = "matroska,ogg,mov,amr,wav,w64,mp3,aac,flac,caf,aiff,asf"
#: These state their length. The others have none, or one that is guessed from their size.
_EXACT = ("mov", "flac")
# A codec pads its last frame.
_MOST_SECONDS = limits.MAX_RECORDING_SECONDS + 0.5


def opened(data: bytes) -> InputContainer:
    refuse_by_size(len(data))
    try:
        return av.open(
            io.BytesIO(data), "r", options={"format_whitelist": _FORMATS}, metadata_errors="ignore"
        )
    except (av.FFmpegError, OSError, ValueError):
        raise BadSound(
            gettext(
                "This file is damaged, or is no recording."
                " Use MP3, M4A, WAV, Ogg, WebM, FLAC, AMR, CAF or a short video."
            )
        ) from None


def decode(data: bytes) -> Samples:
    """Mono, at `RATE`. Raises `BadSound`."""
    with opened(data) as container:
        if not container.streams.audio:
            raise BadSound(gettext("There is no sound in this file."))
        stream = container.streams.audio[0]
        stated = _stated_seconds(container, stream)
        if stated > _MOST_SECONDS:
            raise too_long()
        chunks, count = [], 0
        try:
            for chunk in _stereo(_frames(container, stream)):
                chunks.append(chunk)
                count += chunk.shape[1]
                # A browser's WebM states no length.
                if count > _MOST_SECONDS * RATE:
                    raise too_long()
        except (av.FFmpegError, OSError, ValueError):
            raise _damaged() from None
    # Half a sentence may mean the opposite of the whole.
    if not count or count / RATE < stated * 0.9 - 0.2 or _is_a_cut_wav(data):
        raise _damaged()
    return _mono(np.concatenate(chunks, axis=1))[: limits.MAX_RECORDING_SECONDS * RATE]


def _stated_seconds(container: InputContainer, stream: AudioStream) -> float:
    is_exact = container.format.name.partition(",")[0] in _EXACT
    return float((stream.duration or 0) * (stream.time_base or 0)) if is_exact else 0


def _is_a_cut_wav(data: bytes) -> bool:
    """A recorder that can't go back to its header leaves a huge size there, and means no harm."""
    size = int.from_bytes(data[4:8], "little")
    return data.startswith(b"RIFF") and len(data) / 0.9 < size < 2**30


def _frames(container: InputContainer, stream: AudioStream) -> Iterator[av.AudioFrame]:
    """A tag at the end of an MP3 reads as a bad packet or two, and does no harm."""
    bad = 0
    for packet in container.demux(stream):
        try:
            yield from stream.decode(packet)
        except av.InvalidDataError:
            bad += 1
            if bad > 2:
                raise


def _stereo(frames: Iterator[av.AudioFrame]) -> Iterator[Samples]:
    """Files that were joined may change their rate on the way."""
    resampler, kind = None, None
    for frame in frames:
        now = (frame.format.name, frame.layout.name, frame.sample_rate)
        if resampler is None or now != kind:
            resampler, kind = av.AudioResampler("fltp", "stereo", RATE), now
        frame.pts = None
        for converted in resampler.resample(frame):
            yield np.asarray(converted.to_ndarray(), np.float32)
    for converted in resampler.resample(None) if resampler else ():
        yield np.asarray(converted.to_ndarray(), np.float32)


def _mono(stereo: Samples) -> Samples:
    """The louder side alone if the two cancel out, as with a microphone that is wired wrongly."""
    np.clip(np.nan_to_num(stereo, copy=False), -8, 8, out=stereo)
    mixed: Samples = stereo.mean(axis=0)
    louder: Samples = max(stereo, key=lambda side: float(side @ side))
    return mixed if mixed @ mixed > louder @ louder / 3 else louder


def _damaged() -> BadSound:
    return BadSound(gettext("This recording is damaged or cut off. Copy it again, or record anew."))
