"""A file for each way in which reading a pack is refused."""

import io
import json
import struct
import zipfile

GOOD = json.dumps({"format": 1, "game": "town", "title": "Zoë’s town"}, ensure_ascii=False)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return written.getvalue()


def claiming(files, offset, form, value):
    """A zip whose last directory entry has one field overwritten."""
    data = bytearray(zipped(files))
    struct.pack_into(form, data, data.rindex(b"PK\x01\x02") + offset, value)
    return bytes(data)


BAD_FILES = {
    "empty_file": lambda: b"",
    "not_a_zip": lambda: b"%PDF-1.7 and so on",
    "cut_off": lambda: zipped({"pack.json": GOOD})[:-30],
    "damaged": lambda: zipped({"pack.json": GOOD}, zipfile.ZIP_STORED).replace(b"town", b"gown"),
    "encrypted": lambda: claiming({"pack.json": GOOD}, 8, "<H", 1),
    "odd_compression": lambda: zipped({"pack.json": GOOD}, zipfile.ZIP_BZIP2),
    "no_pack_json": lambda: zipped({"__MACOSX/pack.json": GOOD, "notes.txt": ""}),
    "several_packs": lambda: zipped({"a/pack.json": GOOD, "b/pack.json": GOOD}),
    "unsafe_path": lambda: zipped({"pack.json": GOOD, "a/../../b.png": ""}),
    "too_large": lambda: claiming({"pack.json": GOOD, "a.png": ""}, 24, "<I", 200_000_000),
    "false_size": lambda: claiming({"pack.json": GOOD + " " * 5_000_000}, 24, "<I", 100),
    "too_many_files": lambda: zipped({"pack.json": GOOD, **{f"{n}": "" for n in range(2000)}}),
    "json_too_large": lambda: claiming({"pack.json": GOOD}, 24, "<I", 20_000_001),
    "too_many_values": lambda: b'{"a": [' + b"0," * 1_000_000 + b"0]}",
    "too_many_objects": lambda: b'{"a": [' + b"{}," * 49_999 + b"{}]}",
    "too_heavy": lambda: json.dumps({"a": ["é"] * 100_000}).encode(),
    "too_many_fields": lambda: json.dumps({f"{n}": 0 for n in range(201)}).encode(),
    "too_deep": lambda: b'{"a":' * 100_000,
    "not_utf8": lambda: GOOD.encode("cp1252"),
    "bad_json": lambda: b'{\n  "game": "town"\n  "title": ""\n}',
    "json_cut_off": lambda: GOOD.encode()[:20],
    "not_a_record": lambda: b"[]",
    "repeated_field": lambda: b'{"game": "town", "title": "a", "title": "b"}',
    "newer_format": lambda: b'{"format": 2, "game": "chess", "board": 8}',
    "no_game": lambda: b"{}",
    "unknown_game": lambda: b'{"game": "chess"}',
    "bad_field": lambda: b'{"game": "town", "toys": [{"id": "ball", "name": 5}]}',
}
