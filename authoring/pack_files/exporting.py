"""Writes a pack with its stored pictures and recordings, and names the file."""

from typing import IO

from games.messages import Refused
from games.packs import files, parts
from media import store
from media.file_names import file_stem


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
