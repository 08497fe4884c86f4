"""`restore` finds what is wrong with a file before it uses the database, which is shut here."""

import json
import random
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from pouchtown.backups import archive
from tests.pouchtown.backups.forging import members_of, resealed, zipped

SAMPLE = Path(__file__).with_name("samples") / "format-1.zip"
_MEMBERS = members_of(SAMPLE)
_ABOUT = json.loads(_MEMBERS["backup.json"])
_ROOMS = "tables/play_room.jsonl"


def refusal(path):
    with pytest.raises(CommandError) as refused:
        call_command("restore", path, "--replace")
    return str(refused.value)


def about(**changes):
    return {"backup.json": json.dumps(_ABOUT | changes).encode()}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"backup.json": b'{"format": 2}'}, "a newer Pouchtown"),
        (about(migrations=[*_ABOUT["migrations"], ["play", "9999_later"]]), "a newer Pouchtown"),
        (about(migrations=[["jobs", "0001_initial"]]), "has been changed"),
        (about(tables={}), "has been changed"),
        ({"backup.json": b"[]"}, "changed (at 'backup.json')"),
        ({"backup.json": None}, "not a file that `pouchtown backup` has made"),
        ({_ROOMS: None}, f"changed (at '{_ROOMS}')"),
        ({"pouchtown.sqlite3": b""}, "changed (at 'pouchtown.sqlite3')"),
        *(
            ({name: b""}, "outside the data folder")
            for name in ("files/../a", "/a", "fonts//a", "files/..\\a", "fonts/C:a", "files/.. /a")
        ),
    ],
)
def test_a_file_that_will_not_do_is_refused_in_a_sentence(tmp_path, changes, words):
    assert words in refusal(resealed(SAMPLE, tmp_path, changes))


@pytest.mark.parametrize(
    "changes", [{_ROOMS: b""}, {"secret-key": b"mine"}, {"fonts/a.ttf": None}, {"files/a": b""}]
)
def test_a_file_that_was_unpacked_changed_and_packed_again_is_refused(tmp_path, changes):
    assert "has been changed" in refusal(zipped(tmp_path, _MEMBERS | changes))


def test_what_is_no_backup_or_only_part_of_one_is_refused(tmp_path):
    whole, file = SAMPLE.read_bytes(), tmp_path / "a.zip"
    assert "can't read" in refusal(file)
    assert "can't read" in refusal(tmp_path)
    for content, words in [(b"", "not a file"), (whole[:-30], "cut off"), (whole[:99], "cut off")]:
        file.write_bytes(content)
        assert words in refusal(file)


def test_a_changed_byte_is_refused_or_changes_nothing_that_is_read(tmp_path):
    chance, file, refused = random.Random(1), tmp_path / "a.zip", 0
    for _ in range(150):
        changed = bytearray(SAMPLE.read_bytes())
        changed[chance.randrange(len(changed))] ^= chance.randrange(1, 256)
        file.write_bytes(changed)
        try:
            with archive.opened(file):
                assert members_of(file) == _MEMBERS
        except CommandError:
            refused += 1
    assert refused > 75
