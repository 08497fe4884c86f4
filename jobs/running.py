"""The one task that every worker runs, under Celery or in the server's child process."""

import errno
import json
import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import DatabaseError, OperationalError, connection
from django.utils import translation
from django.utils.translation import gettext

from jobs import leases
from jobs.definitions import JobFailed, Run, body_named
from jobs.models import Job

#: The ways in which a system says that a disk is full.
NO_ROOM = frozenset({errno.ENOSPC, errno.EDQUOT, errno.EFBIG})

_log = logging.getLogger(__name__)
_SECONDS_BETWEEN_REPORTS = 0.2


class _StepAside(BaseException):
    """No `Exception`, so that a body which catches its own faults lets it through."""


def run_job(job_id: str) -> None:
    """Does nothing if the job is taken or finished, so a message may well arrive twice."""
    job = leases.claim(job_id)
    if job is None:
        return
    with translation.override(job.language), _keeping_the_lease(job):
        try:
            result = body_named(job.name)(Run(_reporter(job)), **job.arguments)
            json.dumps(result, allow_nan=False)
        except _StepAside:
            leases.hand_back(job, job.attempts - 1)
        except JobFailed as failure:
            leases.fail(job, str(failure))
        except OperationalError:
            _log.exception("The job %s lost the database.", job.name)
            leases.hand_back(job, job.attempts)
        except Exception as fault:
            _log.exception("The job %s failed.", job.name)
            leases.fail(job, _sentence_for(fault))
        else:
            leases.succeed(job, result)


def _sentence_for(fault: Exception) -> str:
    if isinstance(fault, OSError) and fault.errno in NO_ROOM:
        return gettext(
            "The disk is full. Make room on the computer that runs Pouchtown, and try again."
        )
    return gettext("Something went wrong. It was nothing that you did.")


def _reporter(job: Job) -> Callable[[float], None]:
    quiet_until = 0.0

    def report(done: float) -> None:
        nonlocal quiet_until
        if job.kind == Job.Kind.PATIENT and done < 1 and leases.urgent().exists():
            raise _StepAside
        # Each report takes SQLite's one write lock, which moves are waiting for.
        if time.monotonic() >= quiet_until:
            leases.renew(job, progress=min(1.0, max(0.0, done)))
            quiet_until = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    return report


@contextmanager
def _keeping_the_lease(job: Job) -> Iterator[None]:
    over = threading.Event()

    def keep() -> None:
        try:
            while not over.wait(settings.JOB_LEASE / 4):
                with suppress(DatabaseError):  # There are more tries before the lease ends.
                    leases.renew(job)
        finally:
            connection.close()

    threading.Thread(target=keep, name="lease", daemon=True).start()
    try:
        yield
    finally:
        over.set()
