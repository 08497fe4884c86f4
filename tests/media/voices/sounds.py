"""Made-up speech, saved as browsers and phones save it, and measures of what comes back."""

import io
import wave

import av
import numpy as np

RATE = 48_000


def voice(seconds=0.6, level=0.2, hertz=200):
    """Harmonics that swell three times a second, like syllables."""
    time = np.arange(round(seconds * RATE)) / RATE
    buzz = sum(np.sin(2 * np.pi * hertz * n * time) / n for n in range(1, 9)) / 1.7
    return level * buzz * (0.65 - 0.35 * np.cos(2 * np.pi * 3 * time))


def room(seconds, level=0.0005):
    return np.random.default_rng(1).normal(0, level, round(seconds * RATE))


def take(**how):
    return np.concatenate([room(0.7), voice(**how), room(0.9)])


def wav(*channels, rate=RATE):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((len(channels), 2, rate, 0, "NONE", ""))
        writer.writeframes((np.stack(channels, axis=1) * 32767).astype("<i2").tobytes())
    return file.getvalue()


def saved_as(samples, container, codec, rate=RATE, layout="mono", **options):
    file = io.BytesIO()
    with av.open(file, "w", format=container, options=options) as output:
        output.metadata["title"] = "Recorded at home"
        stream = output.add_stream(codec, rate=rate, layout=layout)
        stream.bit_rate = 12_200 if "amr" in codec else 64_000
        frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "flt", "mono")
        frame.sample_rate, frame.pts = RATE, 0
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def heard(mp3):
    """The samples, and how many there are in a second. It must be mono MP3."""
    with av.open(io.BytesIO(mp3)) as container:
        stream = container.streams.audio[0]
        assert (container.format.name, stream.channels) == ("mp3", 1)
        return np.concatenate([f.to_ndarray()[0] for f in container.decode(stream)]), stream.rate


def loudness(mp3):
    samples, _ = heard(mp3)
    power = np.square(samples[: len(samples) // 320 * 320].reshape(-1, 320)).mean(axis=1)
    return 10 * np.log10(power[power > np.percentile(power, 95) / 30].mean())


def pitch(mp3):
    samples, rate = heard(mp3)
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)
