import os

import pytest

from media import store
from media.kits import shelf
from media.kits.making import MadeKit


@pytest.mark.parametrize(("limit", "value"), [("MOST_KITS", 2), ("MOST_BYTES", 25_000)])
def test_the_oldest_kits_make_room(stored_files, monkeypatch, limit, value):
    monkeypatch.setattr(shelf, limit, value)
    for age, name in enumerate("abc"):
        shelf.keep(name, MadeKit(name.encode() * 10_000, [], []), {}, {})
        [file] = [file for file in stored_files() if file.stem == name]
        os.utime(file, (age, age))
    store.clear_away(but=())
    assert [shelf.read(name, "kit.pdf") for name in "abc"] == [None, b"b" * 10_000, b"c" * 10_000]


def test_a_damaged_kit_counts_as_none(stored_files):
    shelf.keep("a", MadeKit(b"pdf", [], []), {}, {})
    stored_files()[0].write_bytes(b"PK")
    assert shelf.about("a") is None
