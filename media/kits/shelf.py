"""Kits that are kept, each as one file that is whole or not there. Any can be made again."""

import io
import json
import zipfile
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import IO, TYPE_CHECKING, Any

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

if TYPE_CHECKING:
    from media.kits.making import MadeKit

MOST_KITS, MOST_BYTES = 200, 300 * 2**20

_FOLDER = "kits"


def keep(
    name: str, made: "MadeKit", previews: Mapping[int, bytes], notes: Mapping[str, list[str]]
) -> None:
    """The oldest kits make room for it."""
    facts = {"pages": made.pages, "unprintable": made.unprintable, "previews": list(previews)}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("about.json", json.dumps(facts | {"bytes": len(made.pdf), "notes": notes}))
        archive.writestr("kit.pdf", made.pdf)
        for number, picture in previews.items():
            archive.writestr(f"{number}.webp", picture)
    _make_room(packed.tell())
    default_storage.save(_path(name), ContentFile(packed.getvalue()))


def about(name: str) -> dict[str, Any] | None:
    """`pages`, `unprintable`, `bytes`, the numbers of the `previews`, and `notes` by language."""
    found = read(name, "about.json")
    return json.loads(found) if found else None


def read(name: str, member: str) -> bytes | None:
    """`member` is "kit.pdf", or a preview such as "1.webp"."""
    try:
        file: IO[bytes]
        with default_storage.open(_path(name)) as file, zipfile.ZipFile(file) as archive:
            return archive.read(member)
    except (FileNotFoundError, KeyError, zipfile.BadZipFile):
        return None


def forget(versions: Container[str]) -> None:
    """Deletes the kits of the versions with these keys. A kit's name begins with its version's."""
    with suppress(FileNotFoundError):
        for name in default_storage.listdir(_FOLDER)[1]:
            if name.partition("-")[0] in versions:
                with suppress(OSError):
                    default_storage.delete(f"{_FOLDER}/{name}")


def _make_room(size: int) -> None:
    for count, (_made, its_size, path) in enumerate(sorted(_kept(), reverse=True), start=2):
        size += its_size
        if count > MOST_KITS or size > MOST_BYTES:
            with suppress(OSError):  # Windows can't delete one that is being read.
                default_storage.delete(path)


def _kept() -> Iterator[tuple[datetime, int, str]]:
    with suppress(FileNotFoundError):
        for name in default_storage.listdir(_FOLDER)[1]:
            path = f"{_FOLDER}/{name}"
            with suppress(FileNotFoundError):
                yield default_storage.get_modified_time(path), default_storage.size(path), path


def _path(name: str) -> str:
    return f"{_FOLDER}/{name}.zip"
