"""Who is working on which job. Each write is conditional, so any number of workers may race."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext

from jobs.models import Job

_MAX_ATTEMPTS = 3


def waiting() -> QuerySet[Job]:
    """In the order to run them: one that has lost a worker goes behind those that have not."""
    return Job.objects.filter(status=Job.Status.WAITING).order_by("kind", "attempts", "created_at")


def urgent() -> QuerySet[Job]:
    return waiting().exclude(kind=Job.Kind.PATIENT)


def due() -> QuerySet[Job]:
    """Those that may begin: the patient ones only when no other waits."""
    return urgent() if urgent().exists() else waiting()


def claim(job_id: UUID | str) -> Job | None:
    """The job, now leased to the caller. None if it is taken, finished or gone."""
    job = waiting().filter(pk=job_id).first()
    if job is None:
        return None
    now = timezone.now()
    won = _unfinished(job).filter(status=Job.Status.WAITING)
    changes = {"status": Job.Status.RUNNING, "started_at": now, "lease_until": now + _lease()}
    if not won.update(attempts=F("attempts") + 1, progress=0, **changes):
        return None
    job.attempts, job.started_at = job.attempts + 1, now
    return job


def renew(job: Job, **changes: Any) -> None:
    held = _unfinished(job).filter(status=Job.Status.RUNNING)
    held.update(lease_until=timezone.now() + _lease(), **changes)


def succeed(job: Job, result: Any) -> None:
    _finish(job, status=Job.Status.DONE, progress=1, result=result)


def fail(job: Job, sentence: str) -> None:
    _finish(job, status=Job.Status.FAILED, message=sentence)


def fail_as_too_long(job: Job) -> None:
    with translation.override(job.language):
        fail(job, gettext("This took too long, so Pouchtown gave up on it."))


def hand_back(job: Job, attempts: int) -> None:
    """Its worker is gone. It waits for another, unless it has now had all its `attempts`."""
    if attempts >= _MAX_ATTEMPTS:
        with translation.override(job.language):
            sentence = gettext(
                "Pouchtown tried this several times, and it broke off each time. "
                "It may need more memory than this computer has."
            )
        fail(job, sentence)
    else:
        _unfinished(job).update(
            status=Job.Status.WAITING, attempts=attempts, progress=0, lease_until=None, sent_at=None
        )


def recover(*, but: tuple[UUID, ...] = ()) -> None:
    """Deals with the jobs whose lease has ended, `but` those known to have a live worker."""
    ended = Job.objects.filter(status=Job.Status.RUNNING, lease_until__lt=timezone.now())
    for job in ended.exclude(pk__in=but):
        assert job.started_at
        assert job.lease_until
        # It was still renewing its lease when its time was all but up, so the limit ended it.
        if (job.lease_until - job.started_at).total_seconds() >= settings.JOB_TIME_LIMIT:
            fail_as_too_long(job)
        else:
            hand_back(job, job.attempts)


def _finish(job: Job, **outcome: Any) -> None:
    _unfinished(job).update(finished_at=timezone.now(), lease_until=None, **outcome)


def _unfinished(job: Job) -> QuerySet[Job]:
    """The row, as long as no later attempt has begun."""
    statuses = [Job.Status.WAITING, Job.Status.RUNNING]
    return Job.objects.filter(pk=job.pk, attempts=job.attempts, status__in=statuses)


def _lease() -> timedelta:
    return timedelta(seconds=settings.JOB_LEASE)
