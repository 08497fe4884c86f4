"""The two ways that a site runs its jobs, with real processes, and a third in the test's own."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import suppress

import pytest

from benchmarks.redis_server import RedisServer
from tests.support.site import MANAGE, ROOT


def until(condition, what, seconds=120):
    """What `condition` gives, once that is true."""
    give_up = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < give_up, f"It never happened that {what}."
        time.sleep(0.03)
    return found


class Worker:
    """`pouchtown worker`, or another command, on a site's data. It may still be starting."""

    def __init__(self, site, log, command):
        self._log = log
        with log.open("wb") as file:
            self.process = subprocess.Popen(
                command or [*MANAGE, "worker", "--processes", "1"],
                cwd=ROOT,
                env=site.env,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                start_new_session=True,
            )

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def kill(self):
        """With all the processes of its pool."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


@pytest.fixture
def redis(tmp_path_factory):
    if not shutil.which("redis-server"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("No redis-server.")
    server = RedisServer(tmp_path_factory.mktemp("redis")).start()
    yield server
    server.stop()


@pytest.fixture
def new_worker():
    workers = []

    def make(site, command=None):
        workers.append(Worker(site, site.folder / f"worker-{len(workers)}.log", command))
        return workers[-1]

    yield make
    for worker in workers:
        worker.kill()
        print(worker.output)


@pytest.fixture(params=["without Redis", "with Redis and Celery"])
def site_with_jobs(request, new_site, make_ready, new_worker):
    """Like `site`. Its test runs twice, once for each way of running jobs."""
    if request.param == "without Redis":
        return request.getfixturevalue("site")
    made = make_ready(new_site(env={"REDIS_URL": request.getfixturevalue("redis").url}))
    new_worker(made)
    return made.start()


@pytest.fixture
def run_jobs(db):
    """For tests with Django's client: call it to run the waiting jobs, here and now."""
    from jobs import leases
    from jobs.running import run_job

    def run():
        while job := leases.waiting().first():
            run_job(job.pk)

    return run
