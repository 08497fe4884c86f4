"""Jobs for the tests to start. Real workers import them by name, as they do the product's."""

import errno
import os
import signal
import time
from pathlib import Path

from django.db import OperationalError
from django.utils import translation

from jobs import JobFailed, job


@job
def add(run, *, one, other):
    return one + other


@job
def describe(run):
    return {"language": translation.get_language()}


@job
def go_wrong(run, *, how):
    run.progress(0.5)
    faults = {"refuses": JobFailed, "crashes": ZeroDivisionError, "database": OperationalError}
    if how == "full disk":
        raise OSError(errno.ENOSPC, "No space left on device")
    if how in faults:
        raise faults[how]("That is no spoon.")
    return {"not JSON"}


@job
def wait_for(run, *, gate):
    """Writes its pid beside the gate, and goes on once the gate exists."""
    run.progress(0.25)
    Path(f"{gate}.{os.getpid()}").touch()
    while not Path(gate).exists():
        time.sleep(0.03)
    return os.getpid()


@job
def kill_the_worker(run):
    os.kill(os.getpid(), signal.SIGKILL)
