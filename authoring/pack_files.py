"""Brings pack files into the site, and writes those that go out."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.db import transaction

from accounts.models import Editor
from authoring import publishing
from authoring.models import Pack, Visibility
from authoring.remix.chain import note_import
from authoring.slugs import new_slug
from games.messages import Refused
from games.packs import files, limits, parts
from games.packs.files import PackFile
from games.packs.zips import refuse_past
from games.registry import GAMES
from media import jpegs, store
from media.file_names import file_stem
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
                read.picture(name)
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
            jpeg = jpegs.admit(read.picture(name))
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
            sound = mp3s.admit(read.picture(name))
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


def import_pack(
    arrived: PackFile, owner: Editor | None, *, publish: bool = False, is_her_work: bool = False
) -> Pack:
    """A new pack, which has its address at once. Raises `Blocked` if it can't be published."""
    if publish:
        publishing.refuse_errors(arrived.content)
    keep_media(arrived)
    with transaction.atomic():
        pack = new_pack(arrived.content, owner, is_her_work=is_her_work)
        if publish:
            publishing.publish(pack, by=owner)
            publishing.set_visibility(pack, Visibility.LISTED)
    return pack


def keep_media(arrived: PackFile) -> None:
    """Call it outside a transaction, since SQLite lets nobody else write during one."""
    for name in arrived.content.pictures():
        store.keep(arrived.picture(name))
    for name in arrived.content.sounds():
        store.keep_sound(arrived.picture(name))


def new_pack(content: parts.Pack, owner: Editor | None, *, is_her_work: bool) -> Pack:
    """It stays exactly as it came. Another's work gets its credit with her first change."""
    pack = Pack.objects.create(
        owner=owner,
        game=content.game,
        draft=content.model_dump(mode="json"),
        slug=new_slug(content.title, content.game),
        visibility=Visibility.BY_LINK,
    )
    if not is_her_work:
        note_import(pack, content)
    return pack


def export_to(file: IO[bytes], content: parts.Pack) -> None:
    """One picture is in memory at a time, so `file` must be seekable.

    Raises `Refused` if the site has lost one of its files.
    """
    files.write_pack_to(file, content, _stored)


def file_name(content: parts.Pack, number: int | None = None) -> str:
    """`number` is that of a version."""
    stem = file_stem(content.title.lower()) or "pack"
    return f"{stem}-v{number}.pouchtown" if number else f"{stem}.pouchtown"


def _stored(name: str) -> bytes:
    try:
        return store.read(name)
    except FileNotFoundError:
        raise Refused(f"lost_{files.kind_of(name)}", name=name) from None
