"""Users' files: clean pictures and sounds, named by hash, and raw uploads that wait for a job.

It uses only Django's storage API. The storage must replace a file whose name is taken.
"""

import hashlib
import re
import secrets
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import IO

from django.core.files import File
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from games.packs.parts import MediaName, SoundName

#: How long a held upload, or a file that nothing names, is kept.
KEPT_FOR = timedelta(days=7)

_HELD = "held"
_FOLDERS = {"jpg": "pictures", "mp3": "sounds"}


def name_of(jpeg: bytes) -> MediaName:
    return f"{hashlib.sha256(jpeg).hexdigest()}.jpg"


def keep(jpeg: bytes) -> MediaName:
    """`jpeg` must be clean. One that is there already is written again, which makes it young."""
    return _keep(name_of(jpeg), jpeg)


def name_of_sound(mp3: bytes) -> SoundName:
    return f"{hashlib.sha256(mp3).hexdigest()}.mp3"


def keep_sound(mp3: bytes) -> SoundName:
    """`mp3` must be clean."""
    return _keep(name_of_sound(mp3), mp3)


def read(name: str) -> bytes:
    """Raises `FileNotFoundError`."""
    return _read(_path(name))


def size(name: str) -> int:
    """0 for a file that is lost."""
    try:
        return default_storage.size(_path(name))
    except FileNotFoundError:
        return 0


def hold(file: "IO[bytes] | File[bytes]") -> str:
    """The key to an upload as it came, metadata and all. It is never served."""
    key = secrets.token_hex(16)
    default_storage.save(_held_path(key), File(file))
    return key


def held(key: str) -> bytes:
    """Raises `FileNotFoundError` once it is released or cleared away."""
    return _read(_held_path(key))


def open_held(key: str) -> IO[bytes]:
    """For one that is too large to read whole."""
    return default_storage.open(_held_path(key))


def is_held(key: str) -> bool:
    return default_storage.exists(_held_path(key))


def release(key: str) -> None:
    with suppress(FileNotFoundError):
        default_storage.delete(_held_path(key))


@contextmanager
def released_on_failure(key: str) -> Iterator[None]:
    """An upload whose job can't be stored is sent again, and each try would leave a copy."""
    try:
        yield
    except Exception:
        release(key)
        raise


def forget(name: str, *, unless_after: datetime) -> None:
    """For a file that nothing names. It stays if somebody has stored it again since then."""
    with suppress(FileNotFoundError):
        if default_storage.get_modified_time(_path(name)) <= unless_after:
            default_storage.delete(_path(name))


def clear_away(*, but: Container[str]) -> int:
    """Deletes what is older than `KEPT_FOR`, `but` the files of these names. Gives the count."""
    count = 0
    for path in [path for folder in (_HELD, *_FOLDERS.values()) for path in _files(folder)]:
        with suppress(FileNotFoundError):
            if path.rpartition("/")[2] not in but and _is_old(path):
                default_storage.delete(path)
                count += 1
    return count


def _keep(name: str, data: bytes) -> str:
    default_storage.save(_path(name), ContentFile(data))
    return name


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


def _path(name: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{64}\.(jpg|mp3)", name):
        raise FileNotFoundError(name)
    return f"{_FOLDERS[name[-3:]]}/{name[:2]}/{name}"


def _held_path(key: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{32}", key):
        raise FileNotFoundError(key)
    return f"{_HELD}/{key}"
