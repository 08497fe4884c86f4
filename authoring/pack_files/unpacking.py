"""Opens a pack file, and checks and cleans its media."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from games.messages import Refused
from games.packs import files, limits, parts
from games.packs.files import PackFile
from games.packs.zips import refuse_past
from games.registry import GAMES
from media import jpegs, store
from media.pictures import BadPicture
from media.voices.refusals import BadSound

#: By how much a recording's stated length may differ from the decoded one: MP3 pads both ends.
_PADDING_SECONDS = 0.25


@contextmanager
def checked(file: IO[bytes], most_bytes: int = limits.MAX_UNPACKED_BYTES) -> Iterator[PackFile]:
    """The pack, with all its media there and unaltered, but not yet decoded. This is quick.

    Raises `Refused`, which `authoring.refusals` puts into words.
    """
    with files.unwrapped(file, most_bytes) as inner:
        read = files.read_pack(inner, {key: g.content for key, g in GAMES.items()}, most_bytes)
        for name in sorted(read.content.files()):
            try:
                read.read_media(name)
            except Refused as refused:
                part = _part_with(read.content.model_dump(mode="json"), name)
                raise Refused(refused.message.code, **refused.message.values, part=part) from None
        yield read


def _part_with(data: object, file: str, called: str = "") -> str:
    """What the editor calls the first part that names this file."""
    if isinstance(data, dict):
        called = data.get("name") or data.get("text") or data.get("words") or called
        data = list(data.values())
    if isinstance(data, list):
        return next(filter(None, (_part_with(each, file, called) for each in data)), "")
    return called if data == file else ""


@contextmanager
def unpacked(
    file: IO[bytes],
    most_bytes: int = limits.MAX_UNPACKED_BYTES,
    progress: Callable[[float], None] = lambda _done: None,
) -> Iterator[PackFile]:
    """The pack, with its media checked and cleaned. None of it is in the site yet."""
    with ExitStack() as stack:
        with checked(file, most_bytes) as read:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            count, sizes = len(read.content.files()), []

            def keep(name: str, data: bytes) -> str:
                sizes.append(len(data))
                # A small PNG can make a large JPEG.
                refuse_past(most_bytes, sum(sizes), "too_large")
                (folder / name).write_bytes(data)
                progress(len(sizes) / count)
                return name

            content = _with_clean_sounds(_with_clean_pictures(read, keep), read, keep)
        yield PackFile(content, lambda name: (folder / name).read_bytes())


def _with_clean_pictures(read: PackFile, keep: Callable[[str, bytes], str]) -> parts.Pack:
    new_names = {}
    for name in sorted(read.content.pictures()):
        try:
            jpeg = jpegs.admit(read.read_media(name))
        except BadPicture as fault:
            raise Refused("bad_picture", name=name, cause=str(fault)) from None
        new_names[name] = keep(store.name_of(jpeg), jpeg)
    return read.content.with_pictures(new_names)


def _with_clean_sounds(
    content: parts.Pack, read: PackFile, keep: Callable[[str, bytes], str]
) -> parts.Pack:
    if not content.recordings:
        return content
    from media.voices import mp3s  # Most packs need no codec.

    admitted: dict[str, tuple[str, float]] = {}
    seconds = 0.0
    for name in sorted(content.sounds()):
        try:
            sound = mp3s.admit(read.read_media(name))
        except BadSound as fault:
            raise Refused("bad_recording", name=name, cause=str(fault)) from None
        seconds += sound.seconds
        if seconds > limits.MAX_RECORDED_SECONDS:
            raise Refused("recordings_too_long", limit=limits.MAX_RECORDED_SECONDS // 3600)
        admitted[name] = keep(store.name_of_sound(sound.mp3), sound.mp3), sound.seconds
    return content.with_recordings(_as(each, *admitted[each.sound]) for each in content.recordings)


def _as(recording: parts.Recording, sound: str, seconds: float) -> parts.Recording:
    if sound == recording.sound and abs(seconds - recording.seconds) <= _PADDING_SECONDS:
        return recording
    return recording.model_copy(update={"sound": sound, "seconds": seconds})
