"""Keeps a worker connected to the database, by which `pouchtown restore` knows that it runs.

Celery closes the connection of a task when the task ends, so this one has a thread of its own.
"""

import threading
import time
from typing import Any

from django.conf import settings
from django.db import Error, connection

from jobs.models import Job


def stay_connected(**_details: Any) -> None:
    """For a process of the pool, as a connection to SQLite must not be open during a fork."""
    threading.Thread(target=_keep, name="presence", daemon=True).start()


def _keep() -> None:
    while True:
        try:
            Job.objects.exists()
        except Error:
            connection.close()
        time.sleep(settings.JOB_LEASE / 3)
