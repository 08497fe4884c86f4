"""Whatever was recorded becomes the same kind of MP3, or is refused in words."""

import numpy as np
import pytest

from media.voices.mp3s import admit, prepare
from media.voices.refusals import BadSound
from tests.media.voices.sounds import heard, loudness, pitch, room, saved_as, take, voice, wav

KINDS = {
    "Chrome": ("webm", "libopus", {"live": "1"}),
    "Firefox": ("ogg", "libopus", {}),
    "Ogg Vorbis": ("ogg", "libvorbis", {"layout": "stereo"}),
    "Safari": ("mp4", "aac", {"movflags": "frag_keyframe+empty_moov"}),
    "voice memo": ("ipod", "aac", {"rate": 44_100}),
    "lossless memo": ("ipod", "alac", {}),
    "MOV": ("mov", "aac", {"layout": "stereo"}),
    "3GP": ("3gp", "libopencore_amrnb", {"rate": 8000}),
    "AMR": ("amr", "libopencore_amrnb", {"rate": 8000}),
    "bare AAC": ("adts", "aac", {}),
    "24 bits": ("wav", "pcm_s24le", {"rate": 96_000, "layout": "5.1"}),
    "8 bits": ("wav", "pcm_u8", {"rate": 11_025}),
    "MP3": ("mp3", "libmp3lame", {"layout": "stereo"}),
    "FLAC": ("flac", "flac", {}),
    "CAF": ("caf", "pcm_s16le", {}),
    "AIFF": ("aiff", "pcm_s16be", {}),
    "WMA": ("asf", "wmav2", {"rate": 44_100}),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_file_is_trimmed_levelled_and_loses_its_tags(kind):
    container, codec, options = KINDS[kind]
    sound = prepare(saved_as(take(), container, codec, **options))
    assert 0.75 < sound.seconds < 1
    assert loudness(sound.mp3) == pytest.approx(-18, abs=1.5)
    assert pitch(sound.mp3) == pytest.approx(200, abs=4)
    assert b"at home" not in sound.mp3


@pytest.mark.parametrize("level", [0.01, 0.95])
def test_a_whisper_and_a_shout_come_out_equally_loud(level):
    assert loudness(prepare(wav(take(level=level))).mp3) == pytest.approx(-18, abs=1)


def test_the_buttons_clicks_go_but_a_pause_and_a_last_t_stay():
    click, last_t = room(0.02, 0.25), room(0.03, 0.03)
    words = [voice(0.4), room(0.8), voice(0.4), room(0.1), last_t]
    sound = prepare(wav(np.concatenate([click, room(0.5), *words, room(0.5), click])))
    assert sound.seconds == pytest.approx(1.73 + 0.22, abs=0.04)


def test_claps_count_as_something_said():
    claps = [room(0.5), room(0.02, 0.25)] * 3
    assert prepare(wav(np.concatenate([*claps, room(1)]))).seconds == pytest.approx(1.28, abs=0.04)
    after_words = np.concatenate([room(1), voice(0.4), *claps, room(1)])
    assert prepare(wav(after_words)).seconds == pytest.approx(2.18, abs=0.04)


def test_a_bang_neither_clips_nor_makes_the_rest_quiet():
    samples = take(seconds=2, level=0.03)
    samples[80_000:80_010] = 0.99
    mp3 = prepare(wav(samples)).mp3
    assert np.abs(heard(mp3)[0]).max() < 0.95
    assert loudness(mp3) > -21


def test_odd_wiring_loses_nothing():
    said = take()
    for data in (wav(said, -said), wav(said * 0, said), wav(said + 0.3)):
        assert prepare(data).seconds == pytest.approx(0.82, abs=0.03)


def cut(data):
    return data[: len(data) // 2]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"Dear parents,\n" * 99, "is no recording"),
        (lambda: wav(room(1, 0)), "Nothing can be heard"),
        (lambda: wav(room(1, 0.003)), "Nothing can be heard"),
        (lambda: wav(np.concatenate([room(1), room(0.02, 0.25)])), "Nothing can be heard"),
        (lambda: wav(room(0.001)), "Nothing can be heard|cut off"),
        (lambda: cut(saved_as(take(), "ipod", "aac")), "damaged"),
        (lambda: cut(saved_as(take(), "flac", "flac")), "cut off"),
        (lambda: cut(wav(take())), "cut off"),
        (lambda: wav(np.zeros(302 * 1000), rate=1000), "limit is 5 minutes"),
        (lambda: bytes(25 * 2**20 + 1), "limit is 25 MB"),
    ],
)
def test_what_cannot_be_used_is_refused_with_its_cause(make, cause):
    with pytest.raises(BadSound, match=cause):
        prepare(make())


def test_a_playlist_does_not_get_to_read_another_file(tmp_path, monkeypatch):
    (tmp_path / "other.wav").write_bytes(wav(take()))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadSound, match="is no recording"):
        prepare(b"ffconcat version 1.0\nfile other.wav\n")


def test_a_clean_mp3_is_admitted_as_it_is_and_any_other_is_made_clean():
    clean = prepare(wav(take())).mp3
    assert admit(clean).mp3 == clean
    tag = b"TAG" + b"Recorded at home".ljust(125)
    for other in (clean + tag, saved_as(take(), "mp3", "libmp3lame", rate=32_000)):
        assert b"at home" in other
        assert b"at home" not in admit(other).mp3
