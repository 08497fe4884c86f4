"""Makes the one kind of sound that a pack holds: mono MP3, with nothing in it but its frames."""

from dataclasses import dataclass

import av

from media.voices.decoding import RATE, Samples, decode, opened
from media.voices.polishing import polish

_BITS_A_SECOND = 64_000


@dataclass(frozen=True)
class _Sound:
    mp3: bytes
    seconds: float


def prepare(data: bytes) -> _Sound:
    """From any recording. Raises `BadSound`."""
    samples = polish(decode(data))
    return _Sound(_encode(samples), _seconds(samples))


def admit(data: bytes) -> _Sound:
    """From a pack file. One that is clean stays as it is, or each journey would wear it down."""
    samples = decode(data)
    return _Sound(data, _seconds(samples)) if _is_clean(data) else prepare(data)


def _seconds(samples: Samples) -> float:
    return max(0.01, round(len(samples) / RATE, 2))


def _encode(samples: Samples) -> bytes:
    encoder = av.CodecContext.create("libmp3lame", "w")
    assert isinstance(encoder, av.AudioCodecContext)
    encoder.sample_rate, encoder.bit_rate = RATE, _BITS_A_SECOND
    encoder.layout, encoder.format = av.AudioLayout("mono"), av.AudioFormat("fltp")
    frame = av.AudioFrame.from_ndarray(samples[None], "fltp", "mono")
    frame.sample_rate = RATE
    return b"".join(map(bytes, [*encoder.encode(frame), *encoder.encode(None)]))


def _is_clean(data: bytes) -> bool:
    with opened(data) as container:
        stream = container.streams.audio[0]
        if container.format.name != "mp3" or (stream.rate, stream.channels) != (RATE, 1):
            return False
        frames = [bytes(packet) for packet in container.demux(stream) if packet.size]
    # The reader hands on what lies between two frames as a part of one.
    size = 144 * _BITS_A_SECOND // RATE
    return all(len(frame) == size for frame in frames) and b"".join(frames) == data
