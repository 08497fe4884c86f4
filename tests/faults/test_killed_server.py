"""The web process is killed without warning while a child plays and a teacher edits."""

import os
import random
import re
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.faults.people import Child, Teacher, at_work
from tests.support.databases import copy_database
from tests.support.jobs import until

_FORKING = (sys.executable, str(Path(__file__).with_name("forking_server.py")))
_KILLS = 50


@pytest.fixture
def phoenix(new_site, request):
    """Makes a site whose server comes back by itself."""

    def make(database):
        env = {}
        if database == "PostgreSQL":
            ready = request.getfixturevalue("prepared_on_postgres")
            url = request.getfixturevalue("postgres").new_database(like=ready.database)
            folder, env = ready.data_dir, {"DATABASE_URL": url}
        else:
            folder = request.getfixturevalue("prepared_data")
        site = new_site(program=_FORKING, env=env)
        shutil.copytree(folder, site.data_dir)
        return site.start()

    return make


def kill(site):
    pids = re.findall(r"The pid is (\d+)\.", site.output)
    os.kill(int(pids[-1]), signal.SIGKILL)
    until(lambda: site.output.count("Pouchtown is at") > len(pids), "the next server was ready")


@pytest.mark.parametrize("database", ["SQLite", "PostgreSQL"])
def test_what_was_acknowledged_is_there_once_after_fifty_kills(phoenix, database):
    site, chance = phoenix(database), random.Random(database)
    child, teacher = Child(site), Teacher(site)
    with at_work(child, teacher) as each_has_stepped:
        for _ in range(_KILLS):
            began = time.monotonic()
            each_has_stepped()
            # Anywhere in the next requests, however fast this machine is.
            time.sleep(chance.uniform(0, time.monotonic() - began) / 2)
            kill(site)

    child.check()
    teacher.check()
    assert min(child.cut_off, teacher.cut_off) >= _KILLS // 2
    assert "Traceback" not in site.output


def test_the_checks_notice_what_is_lost_half_written_or_counted_twice(new_site_on_sqlite, tmp_path):
    site = new_site_on_sqlite().start()
    child, teacher = Child(site), Teacher(site)
    for name in ("behind", "right"):
        child.step()
        teacher.step()
        copy_database(site.database, tmp_path / name)
    child.check()
    teacher.check()

    def is_noticed(person, copy, spoiling="select 1", *values):
        copy_database(tmp_path / copy, site.database)
        site.query(spoiling, *values)
        with pytest.raises(AssertionError):
            person.check()

    is_noticed(child, "behind")
    [[old_state]] = site.query("select state from play_room")
    is_noticed(teacher, "behind")
    is_noticed(child, "right", "update play_room set state = ?", old_state)
    is_noticed(teacher, "right", "update authoring_pack set revision = revision + 1")
    child.acknowledged.pop()
    is_noticed(child, "right")
