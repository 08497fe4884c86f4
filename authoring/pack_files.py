"""Brings pack files into the site, and writes those that go out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.db import transaction
from django.utils.text import slugify

from accounts.models import Editor
from authoring import publishing
from authoring.models import Pack, Visibility
from authoring.slugs import new_slug
from games.messages import Refused
from games.packs import files, limits, parts
from games.packs.files import PackFile
from games.registry import GAMES
from media import jpegs, store
from media.pictures import BadPicture
from media.voices.refusals import BadSound


@contextmanager
def unpacked(file: IO[bytes]) -> Iterator[PackFile]:
    """The pack, with its media checked and cleaned. None of it is in the site yet.

    Raises `Refused`, which `authoring.refusals` puts into words.
    """
    read = files.read_pack(file, {key: game.content for key, game in GAMES.items()})
    names = sorted(read.content.pictures())
    # Hashing is quick, so a missing one is found before any is decoded.
    for name in sorted(read.content.files()):
        read.picture(name)
    with TemporaryDirectory() as folder:
        new_names = {}
        for name in names:
            try:
                jpeg = jpegs.admit(read.picture(name))
            except BadPicture as fault:
                raise Refused("bad_picture", name=name, cause=str(fault)) from None
            new_names[name] = store.name_of(jpeg)
            Path(folder, new_names[name]).write_bytes(jpeg)
        content = _with_clean_sounds(read.content.with_pictures(new_names), read, Path(folder))
        yield PackFile(content, lambda name: Path(folder, name).read_bytes())


def _with_clean_sounds(content: parts.Pack, read: PackFile, folder: Path) -> parts.Pack:
    if not content.recordings:
        return content
    from media.voices import mp3s  # Most packs need no codec.

    admitted: dict[str, dict[str, object]] = {}
    seconds = 0.0
    for name in sorted(content.sounds()):
        try:
            sound = mp3s.admit(read.picture(name))
        except BadSound as fault:
            raise Refused("bad_recording", name=name, cause=str(fault)) from None
        seconds += sound.seconds
        if seconds > limits.MAX_RECORDED_SECONDS:
            raise Refused("recordings_too_long", limit=limits.MAX_RECORDED_SECONDS // 3600)
        new_name = store.name_of_sound(sound.mp3)
        (folder / new_name).write_bytes(sound.mp3)
        admitted[name] = {"sound": new_name, "seconds": sound.seconds}
    return content.with_recordings(
        each.model_copy(update=admitted[each.sound]) for each in content.recordings
    )


def read_content(file: IO[bytes]) -> parts.Pack:
    with unpacked(file) as arrived:
        return arrived.content


def import_pack(arrived: PackFile, owner: Editor | None, *, publish: bool = False) -> Pack:
    """A new pack, which has its address at once. Raises `Blocked` if it can't be published."""
    content = arrived.content
    if publish:
        publishing.refuse_errors(content)
    # Before the transaction, since SQLite lets nobody else write during one.
    for name in content.pictures():
        store.keep(arrived.picture(name))
    for name in content.sounds():
        store.keep_sound(arrived.picture(name))
    with transaction.atomic():
        pack = Pack.objects.create(
            owner=owner,
            game=content.game,
            draft=content.model_dump(mode="json"),
            slug=new_slug(content.title, content.game),
            visibility=Visibility.LISTED if publish else Visibility.BY_LINK,
        )
        if publish:
            publishing.publish(pack, by=owner)
    return pack


def export_pack(content: parts.Pack) -> bytes:
    """Raises `Refused` if the site has lost one of its files."""
    return files.write_pack(content, _stored)


def file_name(content: parts.Pack) -> str:
    return f"{slugify(content.title, allow_unicode=True)[:60] or 'pack'}.pouchtown"


def _stored(name: str) -> bytes:
    try:
        return store.read(name)
    except FileNotFoundError:
        raise Refused(f"lost_{files.kind_of(name)}", name=name) from None
