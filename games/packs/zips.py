"""A stranger's zip, read within limits. No entry is ever written out under its own name."""

import copy
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO

from games.messages import Refused
from games.packs import limits

_ENTRY_MARK = b"PK\x01\x02"
_LEAVES_THE_FOLDER = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_CLUTTER = re.compile(r"(^|/)(__macosx/|\._[^/]*$|(\.ds_store|thumbs\.db|desktop\.ini)$)|/$")
# macOS adds a hidden twin of each file and folder.
_MOST_ENTRIES = 2 * limits.MAX_FILES + 100
_METHODS = {9: "Deflate64", 12: "BZip2", 14: "LZMA", 93: "Zstandard", 95: "XZ", 98: "PPMd"}
_PIECE = 1 << 20


class Zip:
    """`entries` has the files by their paths in lower case, without what a system has added."""

    def __init__(self, file: IO[bytes], most_bytes: int) -> None:
        size = file.seek(0, io.SEEK_END)
        refuse_past(most_bytes, size, "too_large")
        if _count_entries(file) > _MOST_ENTRIES:
            raise Refused("too_many_files", limit=limits.MAX_FILES)
        try:
            self._archive = zipfile.ZipFile(file)
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
            raise Refused("cut_off") from None
        listed = self._archive.infolist()
        refuse_past(most_bytes, sum(entry.file_size for entry in listed), "too_large")
        # Entries that share their bytes would have us read those again for each.
        if sum(entry.compress_size for entry in listed) > size:
            raise Refused("false_size")
        paths = [(_safe_path(entry).lower(), entry) for entry in listed]
        self.entries = [(path, entry) for path, entry in paths if not _CLUTTER.search(path)]
        if len(self.entries) > limits.MAX_FILES:
            raise Refused("too_many_files", limit=limits.MAX_FILES)

    def pieces(self, entry: zipfile.ZipInfo, if_damaged: Refused) -> Iterator[bytes]:
        """Never more than the size that the entry states."""
        if entry.flag_bits & 1:
            raise Refused("encrypted")
        # Python unpacks the other methods whole, whatever size the entry claims.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            method = _METHODS.get(entry.compress_type, f"#{entry.compress_type}")
            raise Refused("odd_compression", method=method)
        # Python stops at the stated size, and we want to know if there is more.
        roomy, left = copy.copy(entry), entry.file_size
        roomy.file_size += 2 * _PIECE
        try:
            with self._archive.open(roomy) as packed:
                while piece := packed.read(_PIECE):
                    if (left := left - len(piece)) < 0:
                        raise Refused("false_size")
                    yield piece
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError):
            raise if_damaged from None


def refuse_past(limit: int, size: int, code: str) -> None:
    if size > limit:
        raise Refused(code, limit=limit // 1_000_000)


def _safe_path(entry: zipfile.ZipInfo) -> str:
    path = entry.orig_filename.replace("\\", "/")
    if _LEAVES_THE_FOLDER.search(path):
        raise Refused("unsafe_path", path=repr(path[:80])[1:-1])
    return path.removeprefix("./")


def _count_entries(file: IO[bytes]) -> int:
    """Opening a zip reads all its entries, and the count that it states may be untrue."""
    file.seek(0)
    count, tail = 0, b""
    while count <= _MOST_ENTRIES and (chunk := file.read(_PIECE)):
        count += (tail + chunk).count(_ENTRY_MARK)
        tail = chunk[1 - len(_ENTRY_MARK) :]
    return count
