"""Runs manage.py in a fork of a process that has loaded the libraries, which is half of a start.

That process has read no settings, so each fork is a site of its own. The workers' tests and the
install tests start the program from nothing.
"""

import atexit
import multiprocessing
import os
import runpy
import subprocess
import sys
import threading
from multiprocessing.connection import wait

from django.conf import settings

_LOADED = [
    __name__,
    "pouchtown.cli",
    "django.contrib.admin",
    "django.core.wsgi",
    "django.db.backends.sqlite3.base",
    "django.db.migrations.autodetector",
    "django.db.migrations.executor",
    "games.registry",
    "PIL.Image",
    "psycopg",
    "redis",
    "segno",
    "shapely",
    "uvicorn",
]
# Starting one asks after all the others, and only the first thread to ask is told an exit code.
_ASKING = threading.Lock()


class Fork:
    """As much of `subprocess.Popen` as the tests use. What it prints is added to two files."""

    def __init__(self, command, *, cwd, env, stdout, stderr):
        """`command` is without the Python that it would begin with."""
        self.args = command
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_LOADED)
        self._process = context.Process(target=_run, args=[command, cwd, env, stdout, stderr])
        with _ASKING:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _ASKING:
            return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        if self.poll() is None and not wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def kill(self):
        if self.poll() is None:
            self._process.kill()


def _run(command, cwd, env, stdout, stderr):
    for number, path in ((1, stdout), (2, stderr)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), number)
    assert not settings.configured, "A module in _LOADED has read the tests' own settings."
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = command
    try:
        runpy.run_path(command[0], run_name="__main__")
    finally:
        atexit._run_exitfuncs()  # Before Python 3.12, multiprocessing ends a fork without them.
