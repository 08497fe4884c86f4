"""Runs jobs on Celery workers, through Redis. A message holds only an id, and may be lost."""

import logging
import math
from datetime import timedelta

from celery import Celery
from celery.signals import worker_process_init
from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone
from kombu import Queue
from kombu.exceptions import OperationalError
from redis import RedisError

from jobs import leases, presence, schedule
from jobs.models import Job
from jobs.running import run_job

_log = logging.getLogger(__name__)
#: A worker takes from both, unless it is told otherwise.
QUEUE, HEAVY_QUEUE = "pouchtown", "pouchtown-heavy"
_TICK = settings.JOB_LEASE / 3

app = Celery("pouchtown", broker=settings.REDIS_URL)
app.conf.update(
    task_default_queue=QUEUE,
    task_queues=[Queue(name, routing_key=name) for name in (QUEUE, HEAVY_QUEUE)],
    task_ignore_result=True,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options={"socket_connect_timeout": 2, "socket_timeout": 10},
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
    beat_scheduler="celery.beat:Scheduler",  # What has run is in the database, not in a file.
    beat_schedule={"tick": {"task": "jobs.tick", "schedule": _TICK, "options": {"expires": _TICK}}},
)

worker_process_init.connect(presence.stay_connected)

_run = app.task(name="jobs.run", time_limit=math.ceil(settings.JOB_TIME_LIMIT))(run_job)


@app.task(name="jobs.tick")
def _tick() -> None:
    schedule.start_due()
    _send_waiting()


def _send_waiting() -> None:
    leases.recover()
    now = timezone.now()
    long_ago = now - timedelta(seconds=settings.JOB_LEASE)
    unsent = Q(sent_at=None) | Q(sent_at__lt=long_ago)
    due = [*leases.urgent().filter(unsent), *_next_patient().filter(unsent)]
    if not due:
        return
    with app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)
        # While the queue has messages, an old one may be among them. Else Redis has lost it.
        client = connection.default_channel.client  # type: ignore[attr-defined]
        empty = [name for name in (QUEUE, HEAVY_QUEUE) if not client.llen(name)]
        for job in due:
            queue = QUEUE if job.kind == Job.Kind.ORDINARY else HEAVY_QUEUE
            if job.sent_at is None or queue in empty:
                producer = connection.Producer()
                _run.apply_async((str(job.pk),), queue=queue, producer=producer, retry=False)
                Job.objects.filter(pk=job.pk, attempts=job.attempts).update(sent_at=now)


def _next_patient() -> QuerySet[Job]:
    """One at a time, which leaves the workers' other processes free."""
    patient = Job.objects.filter(kind=Job.Kind.PATIENT)
    if patient.filter(status=Job.Status.RUNNING).exists():
        return patient.none()
    return patient.filter(pk__in=list(leases.due().values_list("pk", flat=True)[:1]))


class CeleryWorkers:
    """The server's side. It sends at once, so that a new job doesn't wait for the next tick."""

    def __init__(self) -> None:
        self._is_down = False

    def look(self) -> float:
        try:
            _send_waiting()
        except (OperationalError, RedisError, OSError) as error:
            if not self._is_down:
                _log.warning("Jobs are waiting, because Redis can't be reached (%s).", error)
            self._is_down = True
        else:
            self._is_down = False
        return 1

    def stop(self) -> None:
        app.close()
