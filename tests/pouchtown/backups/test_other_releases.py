"""Backups and databases of an earlier or a later Pouchtown. The sample must never be made again."""

import re
import shutil
from pathlib import Path

from benchmarks.shared_rooms import query
from tests.pouchtown.backups.test_reading import SAMPLE

_STEPS = "select app, name from django_migrations order by 1, 2"


def test_a_backup_from_before_later_migrations_replaces_a_damaged_site(new_site, prepared_data):
    site = new_site(env={"POUCHTOWN_SECRET_KEY": "0123456789abcdefghij" * 3})
    site.data_dir.mkdir()
    site.database.write_bytes(b"a damaged database" * 999)
    said = site.run("restore", SAMPLE, "--replace")
    kept = Path(re.search(r"is kept in (.*)\.", said.stdout)[1])
    assert (kept / "pouchtown.sqlite3").read_bytes() == b"a damaged database" * 999
    assert "POUCHTOWN_SECRET_KEY is not the backup's key" in said.stderr

    assert site.query(_STEPS) == query(prepared_data / "pouchtown.sqlite3", _STEPS)
    # In the sample, the seat has the token. A migration has moved it to a device since.
    assert site.query("select token, is_host from play_device") == [("the-seats-token", 1)]
    assert site.query("select options, started_at from play_room") == [
        ('{"zebra": 1.0, "ant": null, "\\u00e4": 1e+22}', "2026-01-02 03:04:05.678901")
    ]
    assert site.query("select at from play_move") == [(1767323045.1234567,)]
    assert site.query("select result from jobs_job order by name") == [(None,), ("null",)]
    assert site.query("select places from library_term where text = 'raw'") == [(b"\0\xff\n",)]
    assert (site.data_dir / "fonts/a.ttf").read_bytes() == b"a font"
    assert (site.data_dir / "secret-key").read_text() == "the sample's key"


def test_an_upgrade_copies_sqlite_first_and_an_older_program_refuses_it(new_site, prepared_data):
    site = new_site()
    shutil.copytree(prepared_data, site.data_dir)
    copies = site.data_dir / "backups"
    assert not copies.exists()
    site.run("migrate", "sessions", "zero", "--skip-checks")
    steps = site.query(_STEPS)
    copies.mkdir()
    for day, at in [(1, 7), (2, 8), (3, 9), (4, len(steps))]:
        (copies / f"before-upgrade-2020-01-0{day}-at-{at}.sqlite3").touch()

    said = site.run("clearsessions")
    *older, copy = sorted(copies.iterdir())
    assert (said.stdout, str(copy) in said.stderr) == ("", True)
    assert query(copy, _STEPS) == steps != site.query(_STEPS)
    assert [path.stem[-4:] for path in older] == ["at-8", "at-9"]

    site.query("insert into django_migrations values (9999, 'play', '9999_later', '2040-01-01')")
    refusal = site.run("serve", "--port", "0", check=False)
    [sentence] = refusal.stderr.splitlines()
    assert (refusal.returncode, "a newer Pouchtown" in sentence) == (1, True)
