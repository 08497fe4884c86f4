"""A `.pouchtown` file: a zip with `pack.json` and the pictures and recordings that it names.

docs/pack-format.md describes it. Each limit is checked before the work that it bounds. Refusals
are `Refused`, each with a code of its own.
"""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import IO

from games.messages import Refused
from games.packs import limits
from games.packs.pack_json import dump_pack, load_json, text_within_limits
from games.packs.parts import FORMAT, Pack
from games.packs.validation import validate
from games.packs.zips import Zip, refuse_past

_NAME, _MEDIA = "pack.json", "media"
_FORMAT_FIRST = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*([0-9]{1,9})\s*,')


def kind_of(name: str) -> str:
    """For the codes of refusals."""
    return "recording" if name.endswith(".mp3") else "picture"


def _no_file(name: str) -> bytes:
    raise Refused(f"missing_{kind_of(name)}", name=name)


def write_pack(content: Pack, read_media: Callable[[str], bytes] = _no_file) -> bytes:
    written = io.BytesIO()
    write_pack_to(written, content, read_media)
    return written.getvalue()


def write_pack_to(file: IO[bytes], content: Pack, read_media: Callable[[str], bytes]) -> None:
    """`read_media` gives a picture or recording. What is the editor's alone is left out.

    The same content gives the same bytes on every system. So there is no date, and no
    compression, whose output differs between builds of zlib. `file` must be seekable.
    """
    content = content.for_others()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(_dateless(_NAME), dump_pack(content))
        for name in sorted(content.files()):
            archive.writestr(_dateless(f"{_MEDIA}/{name}"), read_media(name))


@dataclass(frozen=True)
class PackFile:
    content: Pack
    #: Gives the bytes of a picture or recording that the content names, if they are there and
    #: have that hash. It reads the file, which must still be open.
    read_media: Callable[[str], bytes] = _no_file


@contextmanager
def unwrapped(file: IO[bytes], most_bytes: int = limits.MAX_UNPACKED_BYTES) -> Iterator[IO[bytes]]:
    """The one pack file inside a zip, as mail programs and cloud drives send it. Else `file`."""
    file.seek(0)
    outer = Zip(file, most_bytes) if file.read(2) == b"PK" else None
    entries = outer.entries if outer else []
    inner = [entry for path, entry in entries if path.endswith((".pouchtown", ".zip"))]
    if not outer or not inner or _pack_jsons(outer):
        yield file
        return
    if len(inner) > 1:
        raise Refused("several_packs")
    with TemporaryFile() as unpacked:
        unpacked.writelines(outer.pieces(inner[0], Refused("cut_off")))
        yield unpacked


def read_pack(
    file: IO[bytes], models: Mapping[str, type[Pack]], most_bytes: int = limits.MAX_UNPACKED_BYTES
) -> PackFile:
    """Reads a pack file or a bare `pack.json`. `models` has each game's content, by its key."""
    raw, read_media = _opened(file, most_bytes)
    # A newer format may have other limits, which must not be what she is told about.
    if first := _FORMAT_FIRST.match(raw):
        _refuse_newer(int(first[1]))
    text = text_within_limits(raw)
    del raw  # Up to 20 MB that would add to the peak of parsing.
    data = load_json(text)
    del text
    _refuse_newer(data.get("format"))
    game = data.get("game")
    if not isinstance(game, str):
        raise Refused("no_game", games=", ".join(models))
    if game not in models:
        raise Refused("unknown_game", game=json.dumps(game[:40])[1:-1], games=", ".join(models))
    return PackFile(validate(models[game], data).for_others(), read_media)


def _refuse_newer(version: object) -> None:
    if isinstance(version, int) and version > FORMAT:
        raise Refused("newer_format", format=str(version)[:20], known=FORMAT)


def _dateless(path: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(path, date_time=(1980, 1, 1, 0, 0, 0))
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    return entry


def _opened(file: IO[bytes], most_bytes: int) -> tuple[bytes, Callable[[str], bytes]]:
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    start = file.read(4096)
    file.seek(0)
    if not start:
        raise Refused("empty_file")
    most_json = limits.MAX_JSON_BYTES * most_bytes // limits.MAX_UNPACKED_BYTES
    if start.startswith(b"PK"):
        return _unzipped(Zip(file, most_bytes), most_json)
    # Byte order marks, the zeros of UTF-16, and white space.
    if start.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n")[:1] not in (b"{", b"["):
        raise Refused("not_a_zip")
    refuse_past(most_json, size, "json_too_large")
    return file.read(), _no_file


def _unzipped(archive: Zip, most_json: int) -> tuple[bytes, Callable[[str], bytes]]:
    found = _pack_jsons(archive)
    if len(found) != 1:
        raise Refused("several_packs" if found else "no_pack_json")
    [(path, pack_json)] = found
    refuse_past(most_json, pack_json.file_size, "json_too_large")
    folder, entries = path.removesuffix(_NAME), dict(archive.entries)

    def read_media(name: str) -> bytes:
        entry = entries.get(f"{folder}{_MEDIA}/{name}")
        if entry is None:
            return _no_file(name)
        kind = kind_of(name)
        most = limits.MAX_PICTURE_BYTES if kind == "picture" else limits.MAX_RECORDING_BYTES
        if entry.file_size > most:
            raise Refused(f"{kind}_too_large", name=name, limit=most // 2**20)
        altered = Refused(f"altered_{kind}", name=name)
        data = b"".join(archive.pieces(entry, altered))
        if hashlib.sha256(data).hexdigest() != name.partition(".")[0]:
            raise altered
        return data

    return b"".join(archive.pieces(pack_json, Refused("damaged"))), read_media


def _pack_jsons(archive: Zip) -> list[tuple[str, zipfile.ZipInfo]]:
    """The topmost, since zipping a folder again puts the folder round it."""
    found = [each for each in archive.entries if each[0].rpartition("/")[2] == _NAME]
    depth = min((path.count("/") for path, _entry in found), default=0)
    return [each for each in found if each[0].count("/") == depth]
