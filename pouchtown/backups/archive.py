"""The backup file, a zip whose last member seals all the others: docs/reference/backups.md."""

import hashlib
import json
import re
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO

from django.core.management import CommandError
from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from pouchtown.backups.progress import Progress
from pouchtown.schema import Step

#: Raise it only with a reader for each earlier one. A new migration needs no new format.
FORMAT = 1
ABOUT, KEY, TABLES, FILES, FONTS = "backup.json", "secret-key", "tables/", "files/", "fonts/"

_SEAL = "seal"
_PIECE = 2**20
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class StoredTable(BaseModel):
    columns: list[str]
    rows: int


class About(BaseModel):
    format: int
    made_at: datetime
    migrations: list[Step]
    tables: dict[str, StoredTable]


def pieces_of(file: IO[bytes]) -> Iterator[bytes]:
    while piece := file.read(_PIECE):
        yield piece


def is_plain(name: str) -> bool:
    """Whether this path stays inside its folder on every system."""
    parts = name.split("/")
    return all(part.strip(". ") for part in parts) and not re.search(r"[\\:\x00-\x1f]", name)


class _Seal:
    """The SHA-256 of what `sha256sum` prints for the members, in their order."""

    def __init__(self) -> None:
        self._lines = hashlib.sha256()

    def passing(self, name: str, pieces: Iterable[bytes]) -> Iterator[bytes]:
        digest = hashlib.sha256()
        for piece in pieces:
            digest.update(piece)
            yield piece
        self._lines.update(f"{digest.hexdigest()}  {name}\n".encode())

    def __bytes__(self) -> bytes:
        return self._lines.hexdigest().encode()


class Writer:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._zip, self._seal = archive, _Seal()

    def __contains__(self, name: str) -> bool:
        return name in self._zip.NameToInfo

    def add(self, name: str, pieces: Iterable[bytes]) -> None:
        member = zipfile.ZipInfo(name, time.localtime()[:6])
        # Pictures and sounds are packed already.
        member.compress_type = (
            zipfile.ZIP_STORED if name.startswith(FILES) else zipfile.ZIP_DEFLATED
        )
        with self._zip.open(member, "w", force_zip64=True) as file:
            file.writelines(self._seal.passing(name, pieces))

    def seal(self) -> None:
        self._zip.writestr(_SEAL, bytes(self._seal))


class Backup:
    """A file that has been read to its end and found whole."""

    def __init__(self, archive: zipfile.ZipFile, about: About) -> None:
        self._zip, self.about = archive, about

    def names_in(self, folder: str) -> list[str]:
        return [name for name in self._zip.namelist() if name.startswith(folder)]

    def open(self, name: str) -> IO[bytes]:
        return self._zip.open(name)


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    """Raises `CommandError`, in words, for a file that is not as `backup` wrote it."""
    try:
        file = path.open("rb")
    except OSError as error:
        words = _("Pouchtown can't read %(path)s (%(reason)s).")
        raise CommandError(words % {"path": path, "reason": error.strerror}) from error
    with file:
        try:
            archive = zipfile.ZipFile(file)
        except _UNREADABLE:
            file.seek(0)
            if file.read(2) != b"PK":
                raise _no_backup(path) from None
            words = _("%(path)s is cut off or damaged. Copy it again, or take another backup.")
            raise CommandError(words % {"path": path}) from None
        about = _about(archive, path)
        _check_names(archive, path, about)
        _check_seal(archive, path)
        yield Backup(archive, about)


def too_new(path: Path) -> CommandError:
    words = _("%(path)s was made by a newer Pouchtown. Upgrade this one, then restore it.")
    return CommandError(words % {"path": path})


def altered(path: Path, part: str) -> CommandError:
    words = _("%(path)s is damaged or has been changed (at %(part)r). Take another backup.")
    return CommandError(words % {"path": path, "part": part})


def _no_backup(path: Path) -> CommandError:
    words = _("%(path)s is not a file that `pouchtown backup` has made.")
    return CommandError(words % {"path": path})


def _about(archive: zipfile.ZipFile, path: Path) -> About:
    if ABOUT not in archive.NameToInfo:
        raise _no_backup(path)
    try:
        with archive.open(ABOUT) as file:
            facts = json.loads(file.read(_PIECE))
        # All else may be different in a later format.
        if facts["format"] > FORMAT:
            raise too_new(path)
        return About.model_validate(facts)
    except (*_UNREADABLE, KeyError, TypeError, ValidationError):
        raise altered(path, ABOUT) from None


def _check_names(archive: zipfile.ZipFile, path: Path, about: About) -> None:
    needed = {ABOUT, KEY, _SEAL, *(f"{TABLES}{table}.jsonl" for table in about.tables)}
    for name in archive.namelist():
        if not is_plain(name.removesuffix("/")):
            words = _("%(path)s names a file outside the data folder (%(name)r), so it is refused.")
            raise CommandError(words % {"path": path, "name": name})
        if name.endswith("/") or not (name in needed or name.startswith((FILES, FONTS))):
            raise altered(path, name)
    if missing := needed - archive.NameToInfo.keys():
        raise altered(path, min(missing))


def _check_seal(archive: zipfile.ZipFile, path: Path) -> None:
    members, seal, written = archive.infolist(), _Seal(), b""
    progress = Progress(_("Checking the backup…"), sum(each.file_size for each in members))
    for member in members:
        try:
            with archive.open(member) as file:
                if member.filename == _SEAL:
                    written = file.read(_PIECE)
                    continue
                for piece in seal.passing(member.filename, pieces_of(file)):
                    progress.advance(len(piece))
        except _UNREADABLE:
            raise altered(path, member.filename) from None
    if written != bytes(seal):
        raise altered(path, _SEAL)
