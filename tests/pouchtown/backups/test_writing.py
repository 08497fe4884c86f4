import errno

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import Editor
from pouchtown.backups import archive, rows
from tests.pouchtown.backups.forging import members_of


def test_a_backup_that_fails_leaves_the_earlier_one(transactional_db, tmp_path, monkeypatch):
    def no_room(writer):
        raise OSError(errno.ENOSPC, "No space left on device")

    (out := tmp_path / "site.zip").write_bytes(b"yesterday")
    monkeypatch.setattr(archive.Writer, "seal", no_room)
    with pytest.raises(CommandError, match=r"No backup was made.*No space left"):
        call_command("backup", "-o", out)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"yesterday"]


def test_what_is_written_meanwhile_neither_waits_nor_gets_in(
    transactional_db, editor, tmp_path, monkeypatch
):
    other, lines_of = connection.copy(), rows.lines_of

    def after_a_write(model):
        other.cursor().execute(f"update {Editor._meta.db_table} set username = 'sam'")
        return lines_of(model)

    monkeypatch.setattr(rows, "lines_of", after_a_write)
    call_command("backup", "-o", tmp_path / "site.zip")
    other.close()
    assert b'"sam"' not in members_of(tmp_path / "site.zip")["tables/accounts_editor.jsonl"]
    assert Editor.objects.get().username == "sam"


@pytest.mark.parametrize(
    ("out", "words"),
    [
        (".", "is not a file"),
        ("secret-key", "part of the site"),
        ("files/a.zip", "part of the site"),
        ("no/such/folder.zip", "can't write"),
    ],
)
def test_a_place_that_will_not_do_is_refused(db, settings, out, words):
    with pytest.raises(CommandError, match=words):
        call_command("backup", "-o", settings.DATA_DIR / out)


def test_an_empty_site_replaces_its_own_backup_but_not_another_sites(
    transactional_db, tmp_path, settings
):
    for _ in range(2):
        call_command("backup", "-o", out := tmp_path / "nightly.zip")
    earlier, settings.SECRET_KEY = out.read_bytes(), "that of a folder made by a slip"
    with pytest.raises(CommandError, match="is the backup of another site"):
        call_command("backup", "-o", out)
    with pytest.raises(CommandError, match="is not a file"):
        call_command("backup", "-o", f"{tmp_path}/folder/")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [earlier]
