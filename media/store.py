"""Users' files: clean pictures, named by their hash, and raw uploads that wait for their job.

It uses only Django's storage API. The storage must replace a file whose name is taken.
"""

import hashlib
import re
import secrets
from collections.abc import Container, Iterator
from contextlib import suppress
from datetime import timedelta
from typing import IO

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from games.packs.parts import MediaName

#: How long a held upload, or a picture that nothing names, is kept.
KEPT_FOR = timedelta(days=7)

_PICTURES, _HELD = "pictures", "held"


def name_of(jpeg: bytes) -> MediaName:
    return f"{hashlib.sha256(jpeg).hexdigest()}.jpg"


def keep(jpeg: bytes) -> MediaName:
    """`jpeg` must be clean. One that is there already is written again, which makes it young."""
    name = name_of(jpeg)
    default_storage.save(_picture_path(name), ContentFile(jpeg))
    return name


def read(name: MediaName) -> bytes:
    """Raises `FileNotFoundError`."""
    return _read(_picture_path(name))


def hold(file: "IO[bytes] | File[bytes]") -> str:
    """The key to an upload as it came, metadata and all. It is never served."""
    key = secrets.token_hex(16)
    default_storage.save(_held_path(key), File(file))
    return key


def held(key: str) -> bytes:
    """Raises `FileNotFoundError` once it is released or cleared away."""
    return _read(_held_path(key))


def release(key: str) -> None:
    with suppress(FileNotFoundError):
        default_storage.delete(_held_path(key))


def clear_away(*, but: Container[str]) -> int:
    """Deletes what is older than `KEPT_FOR`, `but` the pictures of these names. Gives the count."""
    count = 0
    for path in (*_files(_HELD), *_files(_PICTURES)):
        with suppress(FileNotFoundError):
            if path.rpartition("/")[2] not in but and _is_old(path):
                default_storage.delete(path)
                count += 1
    return count


def _is_old(path: str) -> bool:
    return default_storage.get_modified_time(path) < timezone.now() - KEPT_FOR


def _files(folder: str) -> Iterator[str]:
    with suppress(FileNotFoundError):
        folders, names = default_storage.listdir(folder)
        yield from (f"{folder}/{name}" for name in names)
        for inner in folders:
            yield from _files(f"{folder}/{inner}")


def _read(path: str) -> bytes:
    with default_storage.open(path) as file:
        data: bytes = file.read()
    return data


def _picture_path(name: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{64}\.jpg", name):
        raise FileNotFoundError(name)
    return f"{_PICTURES}/{name[:2]}/{name}"


def _held_path(key: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{32}", key):
        raise FileNotFoundError(key)
    return f"{_HELD}/{key}"
