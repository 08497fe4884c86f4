"""Pack files that must be refused, each as large as the limits let it be before that is found."""

import hashlib
import json
import random
import struct
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

_MEGABYTE = 1_000_000
_SMALL = b'{"game": "pouch"}'

_Members = Iterable[tuple[str, bytes]]


def _zip(path: Path, members: _Members, method: int = zipfile.ZIP_STORED) -> None:
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in members:
            archive.writestr(name, data)


def _heavy(last: Callable[[bytes], bytes | None] = bytes) -> Iterator[tuple[str, bytes]]:
    """Five photos of 39 MB. `last` spoils the one that is checked last."""
    noise = random.Random(1).randbytes(39 * _MEGABYTE)
    names = {f"{hashlib.sha256(noise + bytes([n])).hexdigest()}.jpg": n for n in range(5)}
    figures = [{"id": f"f{number}", "photo": name} for name, number in names.items()]
    yield "pack.json", json.dumps({"game": "pouch", "figures": figures}).encode()
    for name, number in names.items():
        photo = noise + bytes([number])
        if data := last(photo) if name == max(names) else photo:
            yield f"media/{name}", data


def _newer(path: Path) -> None:
    """It says so last, and has an emoji, for which Python stores each character in four bytes."""
    texts = ["🐻", *(f"{number:018}" for number in range(860_000))]
    _zip(path, [("pack.json", json.dumps({"a": texts, "format": 2}, ensure_ascii=False).encode())])


def _tiny_objects(path: Path) -> None:
    objects = [{f"🐻{number:09}": f"🐻{number:09}"} for number in range(470_000)]
    _zip(path, [("pack.json", json.dumps({"a": objects}, ensure_ascii=False).encode())])


def _tiny_texts(path: Path) -> None:
    objects = [{f"🐻{n:09}{m}": f"🐻{n:09}{m}" for m in range(10)} for n in range(49_000)]
    _zip(path, [("pack.json", json.dumps({"a": objects}, ensure_ascii=False).encode())])


def _many_faults(path: Path) -> None:
    outline = {"outer": [0] * 400_000, "holes": [[0] * 400] * 1000}
    pack = {"game": "pouch", "figures": [{"id": "a", "outline": outline}]}
    _zip(path, [("pack.json", json.dumps(pack).encode())])


def _deep(path: Path) -> None:
    _zip(path, [("pack.json", b"[" * 20 * _MEGABYTE)], zipfile.ZIP_DEFLATED)


def _bomb(path: Path) -> None:
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("pack.json", "w") as member,
    ):
        member.writelines(b" " * _MEGABYTE for _ in range(1000))


def _lying(path: Path) -> None:
    _bomb(path)
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 20 * _MEGABYTE)
    path.write_bytes(data)


def _cut_off(path: Path) -> None:
    _zip(path, _heavy())
    with path.open("r+b") as file:
        file.truncate(path.stat().st_size - 1000)


def _crowded(path: Path) -> None:
    _zip(path, [("pack.json", _SMALL), *((f"{number}", b"") for number in range(100_000))])


#: By name: what writes it, and words that its refusal must have.
BAD_PACKS: dict[str, tuple[Callable[[Path], None], str]] = {
    "newer": (_newer, "from a newer Pouchtown"),
    "missing": (lambda path: _zip(path, _heavy(lambda _: None)), "is not in the file"),
    "altered": (lambda path: _zip(path, _heavy(lambda data: data[1:])), "changed or damaged"),
    "path": (lambda path: _zip(path, [*_heavy(), ("../a", b"")]), "outside its own folder"),
    "bomb": (_bomb, "The limit is 200 MB"),
    "lying": (_lying, "true size"),
    "crowded": (_crowded, "too many files"),
    "deep": (_deep, "nested too deeply"),
    "objects": (_tiny_objects, "too many objects"),
    "texts": (_tiny_texts, "more than a pack can"),
    "faults": (_many_faults, "must be a list"),
    "cut_off": (_cut_off, "is cut off"),
}
