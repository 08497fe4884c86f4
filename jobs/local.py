"""Runs jobs on a site that has no Redis, in child processes that exist only while there is work."""

import time
from dataclasses import dataclass, field

from django.conf import settings

from jobs import leases, schedule
from jobs.child import ChildProcess
from jobs.models import Job

# Tracing takes hundreds of megabytes, so the second child is only for passing a slow job.
_MOST_CHILDREN = 2
_HEAVY = (Job.Kind.HEAVY, Job.Kind.PATIENT)
_SECONDS_TO_START = 120
# These two are counted in leases, which are 15 seconds unless the site says otherwise.
_IDLE_LEASES = 12
_LEASES_BETWEEN_SCHEDULES = 4


@dataclass
class _Worker:
    is_for_heavy_jobs: bool
    child: ChildProcess = field(default_factory=ChildProcess)
    #: As it was before the child claimed it.
    job: Job | None = None
    born: float = field(default_factory=time.monotonic)
    since: float = field(default_factory=time.monotonic)

    @property
    def seconds(self) -> float:
        """For how long it has had its job, or had none. Starting up doesn't count."""
        ready_at = self.child.ready_at or self.born + _SECONDS_TO_START
        return time.monotonic() - max(self.since, ready_at)

    def turn_to(self, job: Job | None) -> None:
        self.job, self.since = job, time.monotonic()
        if job:
            self.child.give(str(job.pk))


class LocalWorkers:
    def __init__(self) -> None:
        self._workers: list[_Worker] = []
        # The first look at the schedule is put off too, so that starting the site stays quick.
        self._scheduled = time.monotonic()

    def look(self) -> float:
        """Does what is to be done now, and says in how many seconds to look again."""
        for worker in list(self._workers):
            self._watch(worker)
        if time.monotonic() - self._scheduled > _LEASES_BETWEEN_SCHEDULES * settings.JOB_LEASE:
            self._scheduled = time.monotonic()
            schedule.start_due()
        # Heavy jobs share one child, which has loaded what they need and holds up no other job.
        self._give_out(heavy=False, most=_MOST_CHILDREN)
        self._give_out(heavy=True, most=1)
        return 0.05 if any(worker.job for worker in self._workers) else 1

    def stop(self) -> None:
        """A job that is cut short waits for the next start, and has used up no attempt."""
        for worker in list(self._workers):
            if row := self._end(worker):
                leases.hand_back(row, max(0, row.attempts - 1))

    def _watch(self, worker: _Worker) -> None:
        try:
            if worker.child.has_answered():
                worker.turn_to(None)
        except ChildProcessError:
            if (row := self._end(worker)) and worker.job:
                # Also if it died before it claimed the job, or this would go on for ever.
                leases.hand_back(row, worker.job.attempts + 1)
            return
        limit = settings.JOB_TIME_LIMIT if worker.job else _IDLE_LEASES * settings.JOB_LEASE
        if worker.seconds > limit and (row := self._end(worker)):
            leases.fail_as_too_long(row)

    def _give_out(self, *, heavy: bool, most: int) -> None:
        workers = [worker for worker in self._workers if worker.is_for_heavy_jobs == heavy]
        busy = [worker for worker in workers if worker.job]
        if len(busy) == most or any(worker.seconds <= settings.JOB_LEASE for worker in busy):
            return
        given = tuple(worker.job.pk for worker in self._workers if worker.job)
        if heavy:
            due = leases.due().filter(kind__in=_HEAVY)
        else:
            leases.recover(but=given)
            due = leases.waiting().exclude(kind__in=_HEAVY)
        if job := due.exclude(pk__in=given).first():
            free = next((worker for worker in workers if not worker.job), None)
            if free is None:
                self._workers.append(free := _Worker(heavy))
            free.turn_to(job)

    def _end(self, worker: _Worker) -> Job | None:
        """Gives the row of the job that it had, as the child left it."""
        worker.child.end()
        self._workers.remove(worker)
        if worker.job is None:
            return None
        return Job.objects.filter(pk=worker.job.pk, attempts__lte=worker.job.attempts + 1).first()
