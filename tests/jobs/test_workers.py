"""Real servers, workers and Redis, and what becomes of jobs when each of them is killed."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import uuid
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from jobs.models import Job
from tests.support.jobs import until
from tests.support.site import ROOT
from tests.support.wire import fetch

_A_BACKUP = ROOT / "tests/pouchtown/backups/samples/format-1.zip"


class Jobs:
    """A running site's jobs, seen in its database. Starting a program for each look is slow."""

    def __init__(self, site):
        self.site = site

    def start(self, name, kind=0, **arguments):
        job_id = uuid.uuid4().hex
        self._sql(
            "INSERT INTO jobs_job"
            " (id, kind, name, arguments, language, status, progress, message, attempts,"
            " created_at)"
            " VALUES (?, ?, ?, ?, 'en-gb', 'waiting', 0, '', 0, strftime('%Y-%m-%d %H:%M:%f'))",
            job_id,
            int(kind),
            f"tests.jobs.bodies.{name}",
            json.dumps(arguments),
        )
        return job_id

    def start_held(self, name, kind=0):
        """A job that runs until its gate is made, and the process that is running it."""
        gate = self.site.folder / name
        job = self.start("wait_for", kind, gate=str(gate))
        mark = until(lambda: next(gate.parent.glob(f"{name}.*"), None), "the job began")
        return job, gate, int(mark.suffix[1:])

    def row(self, job):
        [row] = map(dict, self._sql("SELECT * FROM jobs_job WHERE id = ?", job))
        return row | {"result": json.loads(row["result"] or "null")}

    def finished(self, job):
        until(lambda: self.row(job)["finished_at"], "the job finished")
        return self.row(job)

    def periodic_done(self):
        """On a busy machine, a limit of a few seconds may end one that is sound."""
        ended = "status = 'done' OR message LIKE '%took too long%'"
        rows = self._sql(f"SELECT name FROM jobs_job WHERE period AND ({ended})")
        return {row["name"] for row in rows}

    def _sql(self, query, *values):
        path = self.site.data_dir / "pouchtown.sqlite3"
        with closing(sqlite3.connect(path, timeout=20, isolation_level=None)) as database:
            database.row_factory = sqlite3.Row
            return database.execute(query, values).fetchall()


def ps(field, pid):
    asked = ["ps", "-o", f"{field}=", "-p", str(pid)]
    return subprocess.run(asked, capture_output=True, text=True).stdout.strip()


def is_gone(pid):
    return ps("stat", pid)[:1] in ("", "Z")


def gives_way(pid, site):
    return int(ps("nice", pid)) == min(19, int(ps("nice", site.process.pid)) + 10)


@pytest.fixture
def impatient_site(new_site, prepared_data):
    def make(limit=100, **env):
        brief = {"POUCHTOWN_JOB_LEASE": "1", "POUCHTOWN_JOB_TIME_LIMIT": str(limit)}
        made = new_site(env=brief | env)
        shutil.copytree(prepared_data, made.data_dir)
        return made.start()

    return make


@pytest.mark.parametrize("has_redis", [False, True], ids=["without Redis", "with Redis"])
def test_jobs_that_kill_or_hang_their_worker_fail_and_the_others_are_done(
    has_redis, impatient_site, new_worker, request
):
    env = {"REDIS_URL": request.getfixturevalue("redis").url} if has_redis else {}
    jobs = Jobs(impatient_site(limit=3, **env))
    if has_redis:
        celery = [sys.executable, "-m", "celery", "-A", "pouchtown", "worker", "--beat"]
        new_worker(jobs.site, [*celery, "--concurrency=2"])
    endless, _, hung = jobs.start_held("never")
    killer, plain = jobs.start("kill_the_worker"), jobs.start("add", one=2, other=3)

    assert jobs.finished(plain)["result"] == 5
    assert (jobs.finished(killer)["status"], jobs.row(killer)["attempts"]) == ("failed", 3)
    assert "broke off each time" in jobs.row(killer)["message"]
    assert jobs.row(plain)["finished_at"] < jobs.row(killer)["finished_at"]
    assert "took too long" in jobs.finished(endless)["message"]
    assert is_gone(hung)
    tidying = {"jobs.tasks.clear_finished", "authoring.tasks.clear_unused_files"}
    until(lambda: jobs.periodic_done() >= tidying, "the periodic jobs ran")


def test_the_child_dies_with_the_server_and_the_next_start_finishes_its_job(impatient_site):
    site = impatient_site()
    jobs = Jobs(site)
    job, gate, first = jobs.start_held("gate")
    assert (jobs.row(job)["status"], jobs.row(job)["progress"]) == ("running", 0.25)
    assert int(ps("ppid", first)) == site.process.pid
    assert gives_way(first, site)
    site.stop(signal.SIGKILL)
    until(lambda: is_gone(first), "the child followed its parent")
    assert jobs.row(job)["status"] == "running"

    gate.touch()
    site.start()
    assert (jobs.finished(job)["status"], jobs.row(job)["attempts"]) == ("done", 2)

    cut_short, _, second = jobs.start_held("another")
    site.stop()
    assert is_gone(second)
    assert (jobs.row(cut_short)["status"], jobs.row(cut_short)["attempts"]) == ("waiting", 0)
    assert "Traceback" not in site.output


def test_a_job_outlives_a_killed_worker_and_a_redis_that_forgets(impatient_site, redis, new_worker):
    jobs = Jobs(impatient_site(REDIS_URL=redis.url))
    first = new_worker(jobs.site)
    job, gate, pid = jobs.start_held("gate")
    assert os.getpgid(pid) == first.process.pid
    assert gives_way(pid, jobs.site)
    first.kill()
    gate.touch()
    until(lambda: jobs.row(job)["status"] == "waiting" and jobs.row(job)["sent_at"], "it was sent")

    redis.stop()
    meanwhile = jobs.start("add", one=2, other=3)
    jobs.site.wait_for("Jobs are waiting, because Redis can't be reached")
    assert fetch(jobs.site, "/").status == 200
    second = new_worker(jobs.site)
    redis.start()

    assert jobs.finished(meanwhile)["result"] == 5
    assert os.getpgid(jobs.finished(job)["result"]) == second.process.pid
    assert "The worker is ready." in second.output
    assert "Traceback" not in jobs.site.output

    # With no server and not even a tick to run, the worker still keeps a restore out.
    jobs.site.stop()
    redis.stop()
    refusal = jobs.site.run("restore", _A_BACKUP, "--replace", check=False)
    assert "Stop the servers and workers" in refusal.stderr


def test_without_redis_the_worker_says_that_none_is_needed():
    with pytest.raises(CommandError, match="`pouchtown serve` runs the jobs itself"):
        call_command("worker")


@pytest.mark.parametrize("has_redis", [False, True], ids=["without Redis", "with Redis"])
def test_patient_jobs_run_one_at_a_time_and_hold_up_no_other(
    has_redis, impatient_site, new_worker, request
):
    env = {"REDIS_URL": request.getfixturevalue("redis").url} if has_redis else {}
    jobs = Jobs(impatient_site(POUCHTOWN_JOB_LEASE="90", **env))
    if has_redis:
        new_worker(jobs.site, [sys.executable, "manage.py", "worker"])
    first, gate, pid = jobs.start_held("first", Job.Kind.PATIENT)
    second = jobs.start("wait_for", Job.Kind.PATIENT, gate=str(gate))
    assert jobs.finished(jobs.start("add", one=2, other=3))["result"] == 5
    assert (jobs.row(first)["status"], jobs.row(second)["status"]) == ("running", "waiting")
    gate.touch()
    done_by = jobs.finished(second)["result"]
    assert has_redis or done_by == pid
