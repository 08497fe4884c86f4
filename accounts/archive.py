"""All that the site keeps for an editor, as a zip that is sent while it is being written."""

import io
import threading
import weakref
import zipfile
from collections.abc import Generator, Iterator
from typing import Any

from django.template.loader import render_to_string
from django.utils import timezone, translation

from accounts.allowances import Allowance, TooMany
from accounts.belongings import every_kind
from accounts.models import Editor

_PIECE = 16 * 1024
_DOWNLOADS = Allowance("archives", at_once=5, seconds=10 * 60)
# A download keeps one of the server's few threads for as long as it lasts.
_THREADS = threading.BoundedSemaphore(1)


class Archive:
    """Raises `TooMany`. It must be closed, as Django does with what it streams."""

    def __init__(self, editor: Editor) -> None:
        _DOWNLOADS.spend(str(editor.pk))
        if not _THREADS.acquire(blocking=False):
            _DOWNLOADS.give_back(str(editor.pk))
            raise TooMany(_DOWNLOADS.seconds)
        self._pieces = _pieces(editor, translation.get_language())
        # Once: on closing, or if an error drops the answer before it is sent.
        self._release = weakref.finalize(self, _THREADS.release)

    def __iter__(self) -> Iterator[bytes]:
        return self._pieces

    def close(self) -> None:
        self._release()
        self._pieces.close()


class _Outlet(io.RawIOBase):
    """It can't seek, so `zipfile` writes each file's size after the file."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def taken(self) -> bytes:
        written, self._written = self._written, bytearray()
        return bytes(written)


def _pieces(editor: Editor, language: str) -> Generator[bytes, None, None]:
    outlet, missing, now = _Outlet(), [], timezone.now()
    with translation.override(language), zipfile.ZipFile(outlet, "w") as archive:
        for path, file in (entry for kind in every_kind() for entry in kind.entries(editor)):
            if isinstance(file, str):
                missing.append((path, file))
                continue
            file.seek(0)
            with archive.open(zipfile.ZipInfo(path, now.timetuple()[:6]), "w") as inside:
                while piece := file.read(_PIECE):
                    inside.write(piece)
                    yield outlet.taken()
        context = {"name": editor, "now": now, "missing": missing}
        archive.writestr("README.txt", render_to_string("accounts/archive.txt", context))
    yield outlet.taken()
