"""A site that is in use is saved, and goes on somewhere else."""

import copy
import json
import os
import pty
import re
import shutil
import subprocess
import zipfile
from types import SimpleNamespace

import pytest

from tests.faults.people import Child, Teacher, at_work
from tests.pouchtown.backups.forging import resealed
from tests.support.site import Site
from tests.support.wire import fetch

_PICTURE = f"files/pictures/ab/{'ab' * 32}.jpg"
_FILES = {_PICTURE: bytes(range(256)) * 9000, "files/held/0f": b"", "fonts/Größe 1.ttf": b"font"}
_AT_REST = ("accounts_editor", "authoring_version", "library_term", "django_session")


def backup_while_at_work(site, people):
    """Gives the file, and how much each had done before the backup began."""
    with at_work(*people, pause=0.1) as each_has_stepped:
        each_has_stepped()
        before = [len(person.acknowledged) for person in people]
        said = site.run("backup", "-o", "site.zip")
        assert all(len(p.acknowledged) > count for p, count in zip(people, before, strict=True))
    assert "Copying the database" in said.stderr
    assert "Keep it private" in said.stdout
    return site.folder / "site.zip", before


def moved(people, before, site):
    people = [copy.copy(person) for person in people]
    for person, count in zip(people, before, strict=True):
        person.move_to(site)
        assert len(person.acknowledged) >= count
    return people


def packs_found(site, words):
    return set(re.findall(rb'href="/p/([^"]+)"', fetch(site, f"/?q={words}").body))


def plays_on(site, used):
    child, teacher = people = moved(used.people, used.before, site.start())
    assert site.setup_link is None
    assert {name: (site.data_dir / name).read_bytes() for name in _FILES} == _FILES
    assert not (site.data_dir / "files/kits").exists()
    assert set() < packs_found(site, "lost") < packs_found(site, "")
    for person in people * 3:
        person.step()
    child.check()
    teacher.check()
    return people


def rows_at_rest(site):
    return [site.query(f"select * from {table} order by 1") for table in _AT_REST]


def with_json_read(value):
    if isinstance(value, list | tuple):
        return [with_json_read(each) for each in value]
    return json.loads(value) if str(value).startswith(("{", "[")) else value


@pytest.fixture(scope="module")
def used(prepared_data, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("used"))
    shutil.copytree(prepared_data, site.data_dir)
    (site.data_dir / "secret-key").write_text("no other site has this key")
    for name, content in (_FILES | {"files/kits/a.zip": b"made again"}).items():
        (site.data_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (site.data_dir / name).write_bytes(content)
    try:
        people = Child(site.start()), Teacher(site)
        file, before = backup_while_at_work(site, people)
        refusal = site.run("restore", file, "--replace", check=False)
    finally:
        site.stop()
    return SimpleNamespace(site=site, people=people, file=file, before=before, refusal=refusal)


def test_a_site_with_only_starters_takes_a_backup_and_plays_on(used, new_site_on_sqlite):
    site = new_site_on_sqlite()
    assert "The site is back as it was" in site.run("restore", used.file).stdout
    assert rows_at_rest(site) == rows_at_rest(used.site)
    assert not (site.data_dir / "backups").exists()
    assert used.file.stat().st_mode & 0o777 == 0o600
    plays_on(site, used)


def test_from_sqlite_to_postgresql_and_back(used, new_site_on_postgres, new_site):
    site = new_site_on_postgres()
    site.run("restore", used.file)
    people = plays_on(site, used)
    file, before = backup_while_at_work(site, people)
    assert "Pouchtown is running" in site.run("restore", file, "--replace", check=False).stderr

    back = new_site()
    back.run("restore", file)
    moved(people, before, back)
    assert with_json_read(rows_at_rest(back)) == with_json_read(rows_at_rest(used.site))


def test_a_row_that_postgresql_refuses_is_named_and_the_site_stays(used, new_site_on_postgres):
    site, name = new_site_on_postgres(), "tables/accounts_editor.jsonl"
    with zipfile.ZipFile(used.file) as archive:
        row = archive.read(name).replace(b'"robin"', b'"%s"' % (b"r" * 151), 1)
    starters = site.query("select * from authoring_pack order by 1")
    done = site.run("restore", resealed(used.file, site.folder, {name: row}), check=False)
    assert "can't take row 1 of accounts_editor (value too long" in done.stderr
    assert site.query("select * from authoring_pack order by 1") == starters
    assert "no other site" not in (site.data_dir / "secret-key").read_text()


def test_a_running_site_is_never_replaced(used):
    assert used.refusal.returncode == 1
    assert "Pouchtown is running" in used.refusal.stderr


def test_a_used_site_is_replaced_only_after_a_yes_and_is_kept(used, new_site):
    site = new_site()
    shutil.copytree(used.site.data_dir, site.data_dir)
    site.query("update accounts_editor set username = 'sam'")
    refusal = site.run("restore", used.file, check=False)
    assert (refusal.returncode, "--replace" in refusal.stderr) == (1, True)
    assert site.query("select username from accounts_editor") == [("sam",)]

    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"yes\n")
    command = [*site.program, "restore", used.file]
    said = subprocess.run(command, env=site.env, stdin=terminal, capture_output=True, text=True)
    os.close(keyboard)
    os.close(terminal)
    assert site.query("select username from accounts_editor") == [("robin",)]
    with zipfile.ZipFile(re.search(r"is kept in (.*)\.", said.stdout)[1]) as kept:
        assert b'"sam"' in kept.read("tables/accounts_editor.jsonl")
