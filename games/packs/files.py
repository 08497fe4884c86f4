"""A `.pouchtown` file: a zip with `pack.json` and the pictures and recordings that it names.

docs/pack-format.md describes it. Each limit is checked before the work that it bounds. Refusals
are `Refused`, each with a code of its own.
"""

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import IO

from games.messages import Refused
from games.packs import limits
from games.packs.pack_json import dump_json, load_json
from games.packs.parts import FORMAT, Pack
from games.packs.validation import validate_in_batches

_NAME, _MEDIA = "pack.json", "media"
_ENTRY_MARK = b"PK\x01\x02"
_LEAVES_THE_FOLDER = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")


def kind_of(name: str) -> str:
    """For the codes of refusals."""
    return "recording" if name.endswith(".mp3") else "picture"


def _no_picture(name: str) -> bytes:
    raise Refused(f"missing_{kind_of(name)}", name=name)


def write_pack(content: Pack, picture: Callable[[str], bytes] = _no_picture) -> bytes:
    """`picture` gives the bytes of a picture or recording. What is the editor's alone is left out.

    The same content gives the same bytes on every system. So there is no date, and no
    compression, whose output differs between builds of zlib.
    """
    content, written = content.for_others(), io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        archive.writestr(_dateless(_NAME), dump_json(content.model_dump(mode="json")))
        for name in sorted(content.files()):
            archive.writestr(_dateless(f"{_MEDIA}/{name}"), picture(name))
    return written.getvalue()


@dataclass(frozen=True)
class PackFile:
    content: Pack
    #: Gives the bytes of a picture or recording that the content names, if they are there and
    #: have that hash. It reads the file, which must still be open.
    picture: Callable[[str], bytes] = _no_picture


def read_pack(file: IO[bytes], models: Mapping[str, type[Pack]]) -> PackFile:
    """Reads a pack file or a bare `pack.json`. `models` has each game's content, by its key."""
    text, picture = _opened(file)
    data = load_json(text)
    version = data.get("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise Refused("newer_format", format=str(version)[:20], known=FORMAT)
    game = data.get("game")
    if not isinstance(game, str):
        raise Refused("no_game", games=", ".join(models))
    if game not in models:
        raise Refused("unknown_game", game=json.dumps(game[:40])[1:-1], games=", ".join(models))
    return PackFile(validate_in_batches(models[game], data).for_others(), picture)


def _dateless(path: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(path, date_time=(1980, 1, 1, 0, 0, 0))
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    return entry


def _opened(file: IO[bytes]) -> tuple[bytes, Callable[[str], bytes]]:
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    start = file.read(4096)
    file.seek(0)
    if not start:
        raise Refused("empty_file")
    if start.startswith(b"PK"):
        _refuse_past(limits.MAX_UNPACKED_BYTES, size, "too_large")
        return _unzipped(file)
    # Byte order marks, the zeros of UTF-16, and white space.
    if start.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n")[:1] not in (b"{", b"["):
        raise Refused("not_a_zip")
    _refuse_past(limits.MAX_JSON_BYTES, size, "json_too_large")
    return file.read(), _no_picture


def _unzipped(file: IO[bytes]) -> tuple[bytes, Callable[[str], bytes]]:
    if _count_entries(file) > limits.MAX_FILES:
        raise Refused("too_many_files", limit=limits.MAX_FILES)
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        raise Refused("cut_off") from None
    pack_json = _find_pack_json(archive.infolist())
    _refuse_past(limits.MAX_JSON_BYTES, pack_json.file_size, "json_too_large")
    folder = _path(pack_json)[: -len(_NAME)].lower()
    entries = {_path(entry).lower(): entry for entry in archive.infolist()}

    def picture(name: str) -> bytes:
        entry = entries.get(f"{folder}{_MEDIA}/{name}")
        if entry is None:
            return _no_picture(name)
        kind = kind_of(name)
        most = limits.MAX_PICTURE_BYTES if kind == "picture" else limits.MAX_RECORDING_BYTES
        if entry.file_size > most:
            raise Refused(f"{kind}_too_large", name=name, limit=most // 2**20)
        altered = Refused(f"altered_{kind}", name=name)
        data = _unpacked(archive, entry, altered)
        if hashlib.sha256(data).hexdigest() != name.partition(".")[0]:
            raise altered
        return data

    return _unpacked(archive, pack_json, Refused("damaged")), picture


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, if_damaged: Refused) -> bytes:
    if entry.flag_bits & 1:
        raise Refused("encrypted")
    # Python unpacks the other methods whole, whatever size the entry claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refused("odd_compression")
    try:
        with archive.open(entry) as packed:
            return packed.read(entry.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError):
        raise if_damaged from None


def _path(entry: zipfile.ZipInfo) -> str:
    return entry.filename.replace("\\", "/")


def _count_entries(file: IO[bytes]) -> int:
    """Opening a zip reads all its entries, and the count that it states may be untrue."""
    count, tail = 0, b""
    while count <= limits.MAX_FILES and (chunk := file.read(1 << 20)):
        count += (tail + chunk).count(_ENTRY_MARK)
        tail = chunk[1 - len(_ENTRY_MARK) :]
    return count


def _find_pack_json(entries: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    """The topmost, since zipping a folder again puts the folder round it."""
    _refuse_past(limits.MAX_UNPACKED_BYTES, sum(e.file_size for e in entries), "too_large")
    by_depth: dict[int, list[zipfile.ZipInfo]] = {}
    for entry in entries:
        path = _path(entry)
        if _LEAVES_THE_FOLDER.search(path):
            raise Refused("unsafe_path", path=repr(path[:80])[1:-1])
        *folders, name = path.split("/")
        if name.lower() == _NAME and "__MACOSX" not in folders:
            by_depth.setdefault(len(folders), []).append(entry)
    if not by_depth:
        raise Refused("no_pack_json")
    first, *others = by_depth[min(by_depth)]
    if others:
        raise Refused("several_packs")
    return first


def _refuse_past(limit: int, size: int, code: str) -> None:
    if size > limit:
        raise Refused(code, limit=limit // 1_000_000)
